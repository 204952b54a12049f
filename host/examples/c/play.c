/* Plays two minutes of Survival: rerolls the first offer, skips the second, then previews and picks the best card.
 * Usage: play [PACK], where PACK comes from `shardwake pack`. */
#include "host.h"

#define SEED 7
#define LAST_TICK (120 * SW_TICKS_PER_SECOND)

static const char *name_of(int32_t table, int32_t row) { return at(sw_rowName(table, row)); }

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

static const char *evolution_name(int32_t weapon, int is_second) {
  for (int32_t row = 0; is_second && row < sw_rowCount(SW_TABLE_SECOND_EVOLUTION); row++) {
    if (sw_secondEvolutionWeapon(row) == weapon) return name_of(SW_TABLE_SECOND_EVOLUTION, row);
  }
  return name_of(SW_TABLE_EVOLUTION, weapon);
}

static void print_card(SwCard card) {
  const uint16_t amounts[] = {card.crystals0, card.crystals1, card.crystals2,
                              card.crystals3, card.crystals4, card.crystals5};
  switch (card.kind) {
    case SW_CARD_KIND_WEAPON: printf("Add %s", name_of(SW_TABLE_WEAPON, card.index)); break;
    case SW_CARD_KIND_WEAPON_MOD: printf("%s", name_of(SW_TABLE_MOD, card.mod)); break;
    case SW_CARD_KIND_EVOLVE: printf("%s", evolution_name(card.index, card.mod == 1)); break;
    case SW_CARD_KIND_AIM: printf("%s", name_of(SW_TABLE_AIM, card.index)); break;
    case SW_CARD_KIND_UPGRADE: printf("%s", name_of(SW_TABLE_UPGRADE, card.index)); break;
    case SW_CARD_KIND_CRYSTALS:
      for (int element = 0, shown = 0; element < SW_ELEMENT_COUNT; element++) {
        if (amounts[element]) printf("%s+%d %s", shown++ ? ", " : "", amounts[element], name_of(SW_TABLE_ELEMENT, element));
      }
  }
}

static void print_change(SwChange change) {
  int32_t target = change.target;
  const char *subject;
  switch (change.kind) {
    case SW_CHANGE_KIND_NEW_WEAPON: printf("    %s: new weapon\n", name_of(SW_TABLE_WEAPON, target)); return;
    case SW_CHANGE_KIND_AIM: printf("    Aim: %s\n", name_of(SW_TABLE_AIM, target)); return;
    case SW_CHANGE_KIND_RULE:
      subject = change.mod == SW_EVOLUTION ? evolution_name(target, change.evolution == 2)
                                           : name_of(SW_TABLE_MOD, change.mod);
      printf("    %s: %s\n", name_of(SW_TABLE_WEAPON, target), subject);
      return;
    case SW_CHANGE_KIND_WALLET: subject = name_of(SW_TABLE_ELEMENT, target); break;
    case SW_CHANGE_KIND_STAT: subject = name_of(SW_TABLE_STAT, target); break;
    case SW_CHANGE_KIND_HULL: subject = "Hull"; break;
    case SW_CHANGE_KIND_SHIELD: subject = "Shield"; break;
    default: subject = "Gold";
  }
  printf("    %s: %g -> %g\n", subject, change.before, change.after);
}

static void print_preview(int32_t seat, SwCard card) {
  *(SwCard *)at(GLOBAL(CARD_PTR)) = card;
  int32_t address = sw_preview(seat), count = ((SwPreview *)at(address))->changeCount;
  /* Looking up a name leaves the preview where it is. */
  for (int index = 0; index < count; index++) {
    print_change(*(SwChange *)at(address + GLOBAL(sizeof_Preview) + index * GLOBAL(sizeof_Change)));
  }
}

static void answer_offer(SwRunInfo run, int32_t type) {
  SwCard cards[SW_OFFER_SIZE];
  printf("tick %d:", run.tick);
  for (int place = 0; place < SW_OFFER_SIZE; place++) {
    cards[place] = *(SwCard *)at(sw_readOffer() + place * GLOBAL(sizeof_Card));
    printf(place ? " | " : " ");
    print_card(cards[place]);
  }
  int32_t best = sw_autopilotPick();
  printf("\n  %s", type == SW_COMMAND_TYPE_REROLL ? "reroll" : type == SW_COMMAND_TYPE_SKIP ? "skip" : "pick ");
  if (type == SW_COMMAND_TYPE_PICK) print_card(cards[best]);
  putchar('\n');
  if (type == SW_COMMAND_TYPE_PICK) print_preview(run.offerPilot, cards[best]);
  *(SwCommand *)at(GLOBAL(COMMAND_PTR)) =
      (SwCommand){.type = type, .pilot = run.offerPilot, .serial = run.offerSerial, .index = best};
  accepted(sw_command(), "command");
}

int main(int argc, char **argv) {
  open_core();
  if (argc > 1) load_pack(argv[1]);
  SwSetup setup = {.seed = SEED, .mode = row_of(SW_TABLE_MODE, "survival"), .ruleset = SW_RULESET_CRYSTALS};
  int32_t reroll_item = row_of(SW_TABLE_SHOP_ITEM, "levelup-reroll");
  *(SwSetup *)at(GLOBAL(SETUP_PTR)) = setup;
  ((uint8_t *)at(GLOBAL(SHOP_PTR)))[reroll_item] = 1;
  accepted(sw_start(), "start");

  SwRunInfo run;
  for (int offers = 0;;) {
    run = *(SwRunInfo *)at(sw_readRun());
    if (run.status == SW_STATUS_LEVELUP) {
      offers++;
      answer_offer(run, offers == 1 ? SW_COMMAND_TYPE_REROLL : offers == 2 ? SW_COMMAND_TYPE_SKIP : SW_COMMAND_TYPE_PICK);
    } else if (run.status == SW_STATUS_RUNNING && run.tick < LAST_TICK) {
      steer(0);
      sw_step(1);
    } else {
      break;
    }
  }
  printf("tick %d: %d kills, full checksum %016llx\n", run.tick, run.kills, hash_at(sw_fullChecksum()));
  return 0;
}
