// The chapters on where a run is flown: maps, sites, elites' traits and depths.
import type { Bible } from "../../../../host/content/schema.ts";
import { clock, list, percent } from "../../../language/format.ts";
import { CODEX } from "../../../messages/codex.ts";
import { COMMON } from "../../../messages/common.ts";
import { FIELD } from "../../../messages/field.ts";
import { depthGain, rewardText, ruleLook } from "../../game/field.ts";
import { nameIn } from "../../game/run-records.ts";
import { section } from "../../kit/index.ts";
import { type Child, text } from "../../widgets.ts";
import { type Entry, note, tile, tiles } from "./entry.ts";

export function mapEntries(bible: Bible): Entry[] {
  const said = (title: string, words: string): Child => words !== "" && section(title, text(words, { style: "small" }));
  const names = (ids: readonly string[]): string => list([...new Set(ids)].map((id) => nameIn(bible.enemies, id)));
  return bible.maps.map((map) => {
    const feat = bible.feats.find(({ id }) => id === map.needs_feat);
    return {
      ...map,
      kind: feat ? CODEX.openedBy({ feat: feat.name }) : FIELD.map(),
      details: [
        said(CODEX.hazard(), map.hazard),
        said(
          CODEX.natives(),
          names([...map.swaps.map(({ becomes }) => becomes), ...map.natives.map(({ enemy }) => enemy)]),
        ),
        said(CODEX.bosses(), names(map.bosses.map(({ enemy }) => enemy))),
        map.last_boss !== undefined && tiles(tile(CODEX.finalBoss(), nameIn(bible.enemies, map.last_boss), "danger")),
      ],
    };
  });
}

export function siteEntries(bible: Bible): Entry[] {
  return bible.sites.map((site) => ({
    ...site,
    icon: site.shape,
    kind: CODEX.site(),
    details: [
      tiles(
        tile(CODEX.gives(), rewardText({ ...site, kind: site.reward }, CODEX.anyElement()), "good"),
        tile(CODEX.timeLimit(), COMMON.seconds({ seconds: site.limit_s })),
        site.from_s > 0 && tile(CODEX.appearsFrom(), clock(site.from_s)),
      ),
      note(CODEX.aboutSites()),
    ],
  }));
}

export function traitEntries(bible: Bible): Entry[] {
  return bible.traits.map((trait) => ({ ...trait, icon: trait.shape, kind: CODEX.trait(), details: [] }));
}

export function depthEntries(bible: Bible): Entry[] {
  return bible.depths.map((rule, earlier) => {
    const depth = earlier + 1;
    const gain = (key: "gold_times" | "hp_times"): string =>
      COMMON.plus({ amount: percent(depthGain(bible, depth, key)) });
    return {
      ...ruleLook(rule),
      id: rule.id,
      name: FIELD.depthAndRule({ depth, rule: rule.name }),
      kind: FIELD.depthNumber({ depth }),
      details: [
        tiles(tile(CODEX.gold(), gain("gold_times"), "gold"), tile(CODEX.enemyHull(), gain("hp_times"))),
        note(CODEX.aboutDepths()),
      ],
    };
  });
}
