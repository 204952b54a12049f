/* Plays the pins' flat form and prints the trace that `shardwake verify --trace` judges.
 * Usage: pins PINS.TXT [--quick]. Exits with 1 if a checksum differs from the pinned one. */
#include "host.h"

#define FORMAT 1
#define MOST_NUMBERS SW_MAX_SHOP_ITEMS

static char pin[64];

/* Returns whether the full checksum is the pinned one. */
static int check(const char *pinned) {
  unsigned long long full = hash_at(sw_fullChecksum()), expected = 0;
  SwRunInfo run = *(SwRunInfo *)at(sw_readRun());
  int32_t level = ((SwPilotInfo *)at(sw_readPilot(0)))->level;
  printf("%s %d %d %d %016llx %016llx", pin, run.tick, run.kills, level, hash_at(sw_checksum()), full);
  for (int section = 0; section < SW_SECTION_COUNT; section++) printf(" %016llx", hash_at(sw_sectionChecksum(section)));
  putchar('\n');
  return sscanf(pinned, "%*d %*d %*d %*s %llx", &expected) == 1 && full == expected;
}

/* `n` holds the line's numbers, then zeros. A refusal is ignored: it shows at the next check. */
static void perform(const char *word, const double *n) {
  if (!strcmp(word, "shop")) {
    for (int item = 0; item < SW_MAX_SHOP_ITEMS; item++) ((uint8_t *)at(GLOBAL(SHOP_PTR)))[item] = n[item];
  } else if (!strcmp(word, "start")) {
    *(SwSetup *)at(GLOBAL(SETUP_PTR)) = (SwSetup){n[0], n[1], n[2], n[3], n[4], n[5], n[6]};
    sw_start();
  } else if (!strcmp(word, "card")) {
    *(SwCard *)at(GLOBAL(CARD_PTR)) = (SwCard){n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8]};
  } else if (!strcmp(word, "command")) {
    *(SwCommand *)at(GLOBAL(COMMAND_PTR)) = (SwCommand){n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], n[8], 0};
    sw_command();
  } else if (!strcmp(word, "step")) {
    for (int seat = 0; seat < SW_MAX_PILOTS; seat++) {
      *(SwInput *)at(GLOBAL(INPUTS_PTR) + seat * GLOBAL(sizeof_Input)) = (SwInput){n[1 + 2 * seat], n[2 + 2 * seat]};
    }
    sw_step(n[0]);
  } else if (!strcmp(word, "fly")) {
    for (int tick = 0; tick < n[0]; tick++) {
      for (int seat = 0; seat < n[1]; seat++) steer(seat);
      sw_step(1);
    }
  } else {
    fail(word, "the flat form has no such line");
  }
}

int main(int argc, char **argv) {
  int quick = argc == 3 && !strcmp(argv[2], "--quick");
  if (argc != 2 + quick) fail("usage", "pins PINS.TXT [--quick]");
  FILE *file = fopen(argv[1], "r");
  if (!file) fail(argv[1], "it cannot be read");
  int format = 0, agrees = 1;
  if (fscanf(file, "pins %d %*d %*s", &format) != 1 || format != FORMAT) fail(argv[1], "not the pins in format 1");
  open_core();

  char line[1024], word[16], length[16];
  while (fgets(line, sizeof line, file)) {
    int used;
    if (sscanf(line, "%15s%n", word, &used) != 1) continue;
    char *rest = line + used;
    if (!strcmp(word, "pin")) {
      if (sscanf(rest, "%63s %15s", pin, length) != 2) fail(argv[1], "a pin lacks its name or length");
      if (quick && strcmp(length, "quick")) break;
    } else if (!strcmp(word, "check")) {
      agrees &= check(rest);
    } else {
      double numbers[MOST_NUMBERS];
      for (int index = 0; index < MOST_NUMBERS; index++) numbers[index] = strtod(rest, &rest);
      perform(word, numbers);
    }
  }
  return !agrees;
}
