/* One instance of the core, as wasm2c translates it, behind names that do not depend on the version of wasm2c. */
#ifndef HOST_H
#define HOST_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core.h"
#include "shardwake.h"

/* wabt 1.0.33 renamed everything that it generates. */
#ifdef WASM_RT_USE_MMAP
#define EXPORT(name) w2c_core_##name
static w2c_core core;
#define INSTANTIATE() wasm2c_core_instantiate(&core)
#else
#define EXPORT(name) Z_coreZ_##name
static Z_core_instance_t core;
#define INSTANTIATE() (Z_core_init_module(), Z_core_instantiate(&core))
#endif

/* sw_start(), sw_step(ticks) and so on, for every function of the ABI. */
#define CALL0(name) \
  static inline int32_t sw_##name(void) { return EXPORT(name)(&core); }
#define CALL1(name, a) \
  static inline int32_t sw_##name(int32_t a) { return EXPORT(name)(&core, a); }
#define CALL2(name, a, b) \
  static inline int32_t sw_##name(int32_t a, int32_t b) { return EXPORT(name)(&core, a, b); }
SW_FUNCTIONS(CALL0, CALL1, CALL2)

/* An exported constant, such as GLOBAL(SETUP_PTR) or GLOBAL(sizeof_Card). */
#define GLOBAL(name) ((int32_t)*EXPORT(name)(&core))

static inline void fail(const char *what, const char *why) {
  fprintf(stderr, "%s: %s\n", what, why);
  exit(2);
}

/* What a function returned, unless that is a refusal. */
static inline int32_t accepted(int32_t result, const char *what) {
  if (result >= 0) return result;
  fprintf(stderr, "%s: the core refused with fault %d; see SwFault in shardwake.h\n", what, -result);
  exit(2);
}

/* An address in the core's memory as a pointer, which is good until the next call. */
static inline void *at(int32_t address) {
  address = accepted(address, "a query");
  return EXPORT(memory)(&core)->data + address;
}

static inline unsigned long long hash_at(int32_t address) {
  uint64_t hash;
  memcpy(&hash, at(address), sizeof hash);
  return hash;
}

/* Gives a pilot the stick that the autopilot would. Does nothing for an empty seat. */
static inline void steer(int32_t seat) {
  int32_t input = sw_autopilotInput(seat);
  if (input > 0) memcpy(at(GLOBAL(INPUTS_PTR) + seat * GLOBAL(sizeof_Input)), at(input), sizeof(SwInput));
}

static inline void open_core(void) {
  wasm_rt_init();
  INSTANTIATE();
  if (GLOBAL(ABI_VERSION) < SW_ABI_VERSION) fail("core.c", "it is older than shardwake.h");
}

#endif
