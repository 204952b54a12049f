# Builds `play` and `pins` from the scalar core. Needs wabt and a C compiler.

# The folder with core-scalar.wasm and shardwake.h.
CORE ?= ../../../dist/build
# The folder with wasm2c's runtime sources.
RUNTIME ?= $(dir $(shell command -v wasm2c))../share/wabt/wasm2c
OUT ?= build
CFLAGS ?= -O2
# A fused multiply-add rounds once where the core rounds twice, and the run goes another way.
CONTRACT ?= off

FLAGS = $(CFLAGS) -ffp-contract=$(CONTRACT) -I$(OUT) -I$(CORE) -idirafter $(RUNTIME)/../../../include

all: $(OUT)/play $(OUT)/pins

$(OUT)/core.c: $(CORE)/core-scalar.wasm
	mkdir -p $(OUT)
	wasm2c $< --module-name core -o $@

$(OUT)/core.o: $(OUT)/core.c
	$(CC) $(FLAGS) -c $< -o $@

$(OUT)/%: %.c host.h $(CORE)/shardwake.h $(OUT)/core.o
	$(CC) $(FLAGS) $< $(OUT)/core.o $(wildcard $(RUNTIME)/wasm-rt-impl.c $(RUNTIME)/wasm-rt-mem-impl.c) $(LDFLAGS) -lm -o $@
