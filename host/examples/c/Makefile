# Builds `play` and `pins` from the scalar core. Needs wabt and a C compiler.

# The folder with core-scalar.wasm and shardwake.h.
CORE ?= ../../../dist/build
# Where wabt is installed.
WABT ?= $(dir $(shell command -v wasm2c))..
OUT ?= build
CFLAGS ?= -O2
# A fused multiply-add rounds once where the core rounds twice, and the run goes another way.
CONTRACT ?= off

FLAGS = $(CFLAGS) -ffp-contract=$(CONTRACT) -I$(OUT) -I$(CORE)
RUNTIME = $(wildcard $(addprefix $(WABT)/share/wabt/wasm2c/,wasm-rt-impl.c wasm-rt-mem-impl.c))

all: $(OUT)/play $(OUT)/pins

# The runtime's headers are copied, so that a cross compiler does not also see the system's beside them.
$(OUT)/core.c: $(CORE)/core-scalar.wasm
	mkdir -p $(OUT)
	cp $(WABT)/include/wasm-rt*.h $(OUT)
	$(WABT)/bin/wasm2c $< --module-name core -o $@

$(OUT)/core.o: $(OUT)/core.c
	$(CC) $(FLAGS) -c $< -o $@

$(OUT)/%: %.c host.h log.h $(CORE)/shardwake.h $(OUT)/core.o
	$(CC) $(FLAGS) $< $(OUT)/core.o $(RUNTIME) $(LDFLAGS) -lm -o $@
