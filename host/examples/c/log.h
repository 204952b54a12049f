/* Writes a run as a plain log: a line of JSON for its setup, and one for each tick, choice and checksum.
 * Until log_open has been called, the other functions do nothing. */
#ifndef LOG_H
#define LOG_H

#include <stdarg.h>

#include "host.h"

static FILE *log_file;

/* `setup` is a format for printf. It gives the run's setup as JSON, by ids and without what has its default. */
static inline void log_open(const char *path, const char *setup, ...) {
  if (!(log_file = fopen(path, "w"))) fail(path, "it cannot be written");
  fprintf(log_file, "{\"format\":\"shardwake-log\",\"version\":1,\"rulesVersion\":%d,", GLOBAL(RULES_VERSION));
  fprintf(log_file, "\"contentHash\":\"%016llx\",\"setup\":", hash_at(sw_contentHash()));
  va_list values;
  va_start(values, setup);
  vfprintf(log_file, setup, values);
  va_end(values);
  fputs("}\n", log_file);
}

/* One tick, with the first seat's stick as it stands. */
static inline void log_step(void) {
  SwInput stick = *(SwInput *)at(GLOBAL(INPUTS_PTR));
  if (log_file) fprintf(log_file, "{\"type\":\"step\",\"sticks\":[%d,%d]}\n", stick.x, stick.y);
}

/* No id has a character that JSON would escape. */
static inline void log_choice(int32_t seat, const char *id) {
  if (log_file) fprintf(log_file, "{\"type\":\"choose\",\"pilot\":%d,\"id\":\"%s\"}\n", seat, id);
}

static inline void log_check(void) {
  if (log_file) fprintf(log_file, "{\"type\":\"check\",\"fullChecksum\":\"%016llx\"}\n", hash_at(sw_fullChecksum()));
}

static inline void log_close(void) {
  log_check();
  if (log_file && (ferror(log_file) | fclose(log_file))) fail("the log", "it could not be written whole");
}

#endif
