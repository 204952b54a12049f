import { describe, expect, it, vi } from "vitest";
import { TRANSLATED } from "../../../host/text/languages.ts";

/** The setups with the least room. English and the longer `en-XA` have them all, and so has `LAYOUTS=all`. */
const TIGHTEST = [
  "phone, touch, text 1.3",
  "phoneSideways, touch, text 1.3",
  "phoneSideways, pad, text 1.3",
  "tv, pad, text 1.3",
  "tv, remote, text 1",
];

/** The cases word their models as they load, so each language loads them afresh. */
async function suiteIn(tag: string) {
  vi.resetModules();
  const { chooseLanguage } = await import("../../../host/text/languages.ts");
  const { speak } = await import("../../../web/language/current.ts");
  speak(await chooseLanguage([tag]).load());
  return import("./layout-suite.ts");
}

it("the tightest setups are among the suite's", async () => {
  const { SETUPS } = await suiteIn("en");
  expect(SETUPS.map(({ where }) => where)).toEqual(expect.arrayContaining(TIGHTEST));
});

describe.each(Object.keys(TRANSLATED))("in %s,", (tag) => {
  it("nothing on any screen is clipped, overlapped or outside the safe area", { timeout: 600_000 }, async () => {
    const { cases, faultsOf, SETUPS } = await suiteIn(tag);
    const { bible } = await import("./fixtures.ts");
    const { defaultBible } = await import("../../../host/content/default-bible.ts");
    expect(bible.modes.map(({ name }) => name)).not.toEqual(defaultBible.modes.map(({ name }) => name));

    const setups = SETUPS.filter(({ where }) => process.env.LAYOUTS === "all" || TIGHTEST.includes(where));
    const faults = cases.flatMap(([name, open]) => faultsOf(open, setups).map((fault) => `${name}: ${fault}`));
    expect(faults).toEqual([]);
  });
});
