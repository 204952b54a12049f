import { describe, expect, expectTypeOf, it } from "vitest";
import { bindMessages } from "../../../host/text/catalogue.ts";
import { ENGLISH, type Language, languageOf } from "../../../host/text/language.ts";
import { PSEUDO } from "../../../host/text/pseudo.ts";

const sample = (language: Language) =>
  bindMessages(
    "sample",
    {
      title: "Choose an upgrade",
      kills: "{kills, plural, one {# kill by {pilot}} other {# kills by {pilot}}}",
      saved: "{name} was saved on {at, date, medium}",
    },
    () => language,
  );

const polish = (messages: Record<string, string>) => sample(languageOf({ tag: "pl", messages, bible: {} }));

describe("a message", () => {
  it("has plurals, and writes its numbers", () => {
    expect(sample(ENGLISH).kills({ kills: 1, pilot: "Ace" })).toBe("1 kill by Ace");
    expect(sample(ENGLISH).kills({ kills: 12345, pilot: "Ace" })).toBe("12,345 kills by Ace");
  });

  it("leaves what is put in its places as it is", () => {
    expect(sample(ENGLISH).kills({ kills: 2, pilot: "<b>{kills}'" })).toBe("2 kills by <b>{kills}'");
  });

  it("has its places checked by the compiler", () => {
    const { title, kills, saved } = sample(ENGLISH);
    expectTypeOf(title).parameters.toEqualTypeOf<[]>();
    expectTypeOf(kills).parameter(0).branded.toEqualTypeOf<{ kills: number; pilot: string }>();
    expectTypeOf(saved).parameter(0).branded.toEqualTypeOf<{ name: string; at: Date | number }>();
  });
});

describe("a translation", () => {
  it("uses its own plural rules and numbers", () => {
    const { kills } = polish({ "sample.kills": "{kills, plural, one {# cel} few {# cele} other {# celów}}" });
    expect([1, 3, 12345].map((n) => kills({ kills: n, pilot: "" }))).toEqual(["1 cel", "3 cele", "12\u00a0345 celów"]);
  });

  it.each([
    ["missing", {}],
    ["empty", { "sample.title": "" }],
    ["malformed", { "sample.title": "Wybierz {" }],
    ["asking for an unknown place", { "sample.title": "Wybierz {card}" }],
  ])("falls back to English for a message that is %s", (_fault, messages) => {
    expect(polish(messages).title()).toBe("Choose an upgrade");
  });
});

describe("the pseudo-language", () => {
  it("is accented and a third longer", () => {
    expect(sample(PSEUDO).title()).toMatch(/^Çhö+sé+ á+ñ ü+pgrá+ðé+$/);
    expect(sample(PSEUDO).title()).toHaveLength(Math.round(("Choose an upgrade".length * 4) / 3));
  });

  it("keeps places, in messages and in the bible's texts", () => {
    expect(sample(PSEUDO).kills({ kills: 2, pilot: "Ace" })).toMatch(/^2 kî+lls bý+ Ace$/);
    expect(PSEUDO.bibleText("", "Adds {mag} hull")).toMatch(/^Á+ððs \{mag\} hü+ll$/);
  });
});
