/* Plays two minutes of Survival: rerolls the first offer, skips the second, then previews and picks the best card.
 * Usage: play [--log FILE] [PACK], where PACK comes from `shardwake pack`. `shardwake replay` and the page open FILE. */
#include "host.h"
#include "log.h"

#define SEED 7
#define LAST_TICK (120 * SW_TICKS_PER_SECOND)

static int32_t row_of(int32_t table, const char *id) {
  for (int32_t row = 0; row < sw_rowCount(table); row++) {
    if (!strcmp(at(sw_rowId(table, row)), id)) return row;
  }
  fail(id, "the content has no such row");
  return SW_NONE;
}

static void load_pack(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) fail(path, "it cannot be read");
  /* One byte more than a pack may have, so that the core refuses a longer file. */
  size_t length = fread(at(sw_inbox(SW_MAX_PACK_BYTES + 1)), 1, SW_MAX_PACK_BYTES + 1, file);
  fclose(file);
  accepted(sw_loadPack(length), path);
}

/* The functions about a card all read it from one place. */
static void hold(SwCard card) { *(SwCard *)at(GLOBAL(CARD_PTR)) = card; }

static void print_lines(const char *text) {
  for (size_t length; *text; text += length + (text[length] == '\n')) {
    length = strcspn(text, "\n");
    printf("    %.*s\n", (int)length, text);
  }
}

static void print_card(int32_t seat) {
  printf("  pick %s\n", (char *)at(sw_cardName()));
  print_lines(at(sw_cardText()));
  print_lines(at(sw_cardPrice()));
  print_lines(at(sw_cardChanges(seat)));
  print_lines(at(sw_cardFigures(seat)));
}

static void answer_offer(SwRunInfo run, int32_t type) {
  SwCard cards[SW_OFFER_SIZE];
  printf("tick %d:", run.tick);
  for (int place = 0; place < SW_OFFER_SIZE; place++) {
    hold(cards[place] = *(SwCard *)at(sw_readOffer() + place * GLOBAL(sizeof_Card)));
    printf("%s%s", place ? " | " : " ", (char *)at(sw_cardName()));
  }
  putchar('\n');
  int32_t best = sw_autopilotPick();
  if (type == SW_COMMAND_TYPE_PICK) {
    hold(cards[best]);
    print_card(run.offerPilot);
    log_choice(run.offerPilot, at(sw_cardId()));
  } else {
    puts(type == SW_COMMAND_TYPE_REROLL ? "  reroll" : "  skip");
    log_choice(run.offerPilot, type == SW_COMMAND_TYPE_REROLL ? "#reroll" : "#skip");
  }
  *(SwCommand *)at(GLOBAL(COMMAND_PTR)) =
      (SwCommand){.type = type, .pilot = run.offerPilot, .serial = run.offerSerial, .index = best};
  accepted(sw_command(), "command");
}

int main(int argc, char **argv) {
  open_core();
  const char *log_path = NULL;
  for (int arg = 1; arg < argc; arg++) {
    if (strcmp(argv[arg], "--log")) load_pack(argv[arg]);
    else if (!(log_path = argv[++arg])) fail("--log", "it needs a file");
  }
  SwSetup setup = {.seed = SEED, .mode = row_of(SW_TABLE_MODE, "survival"), .ruleset = SW_RULESET_CRYSTALS};
  int32_t reroll_item = row_of(SW_TABLE_SHOP_ITEM, "levelup-reroll");
  *(SwSetup *)at(GLOBAL(SETUP_PTR)) = setup;
  ((uint8_t *)at(GLOBAL(SHOP_PTR)))[reroll_item] = 1;
  accepted(sw_start(), "start");
  if (log_path) log_open(log_path, "{\"seed\":%d,\"shop\":{\"levelup-reroll\":1}}", SEED);

  SwRunInfo run;
  for (int offers = 0;;) {
    run = *(SwRunInfo *)at(sw_readRun());
    if (run.status == SW_STATUS_LEVELUP) {
      offers++;
      answer_offer(run, offers == 1 ? SW_COMMAND_TYPE_REROLL : offers == 2 ? SW_COMMAND_TYPE_SKIP : SW_COMMAND_TYPE_PICK);
    } else if (run.status == SW_STATUS_RUNNING && run.tick < LAST_TICK) {
      steer(0);
      sw_step(1);
      log_step();
      if ((run.tick + 1) % SW_TICKS_PER_SECOND == 0) log_check();
    } else {
      break;
    }
  }
  printf("tick %d: %d kills, full checksum %016llx\n", run.tick, run.kills, hash_at(sw_fullChecksum()));
  log_close();
  return 0;
}
