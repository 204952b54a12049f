import { describe, expect, it } from "vitest";
import { cutTo } from "../../../web/ui/layout/breaks.ts";
import { layOut } from "../../../web/ui/layout/layout.ts";
import { Ruler } from "../../../web/ui/layout/ruler.ts";
import { type Advance, textWidths, wrap } from "../../../web/ui/layout/text.ts";
import { skinOf } from "../../../web/ui/skin/skin.ts";
import { TYPE } from "../../../web/ui/theme.ts";
import { type Text, text } from "../../../web/ui/widgets.ts";

/** Each code point is one size wide, so a cut that counted code points would show. */
const monospace: Advance = (run) => [...run].length;

const paragraphOf = (content: string, columns: number) => wrap(text(content), columns * TYPE.body.size, 1, monospace);
const linesOf = (content: string, columns: number): string[] =>
  paragraphOf(content, columns).lines.map((line) => line.text);

/** From left to right. */
function drawn(widget: Text) {
  const node = layOut(
    widget,
    { x: 0, y: 0, width: 2000, height: 200 },
    new Ruler({ advance: monospace, textScale: 1, target: 44 }),
  );
  return skinOf(node, { focused: false, dim: false }).map(({ look }) => look);
}

describe("a line breaks", () => {
  it.each([
    ["at spaces, which take no room at its end", "one two  three", 7, ["one two", "three"]],
    ["after a hyphen", "well-kept ship", 6, ["well-", "kept", "ship"]],
    ["at a soft hyphen, which then shows", "Schild\u00adzelle", 8, ["Schild-", "zelle"]],
    ["not at a no-break space", "up 25\u00a0% more", 6, ["up", "25\u00a0%", "more"]],
    ["not inside a figure", "at 1,240.5 or 11/12", 9, ["at", "1,240.5", "or 11/12"]],
    [
      "between ideographs, but not before a comma",
      "武器伤害提高，再次发生反应",
      6,
      ["武器伤害", "提高，再次发", "生反应"],
    ],
    ["not before the last ideograph, nor before a unit", "持续时间 2 秒后爆炸", 6, ["持续时间", "2 秒后爆炸"]],
    ["between Japanese phrases", "敵を倒す。次へ", 4, ["敵を", "倒す。", "次へ"]],
    ["not inside a word of katakana", "敵のダメージ増加", 5, ["敵の", "ダメージ", "増加"]],
    ["inside a phrase that is too long, but after its word", "クリアしてください", 5, ["クリアして", "ください"]],
    ["not after an opening bracket", "武器を「進化」", 4, ["武器を", "「進化」"]],
    ["inside a file's name, if it must", "see my_long.name", 8, ["see", "my_long.", "name"]],
    ["wherever the text says, also with a Windows line end", "one\r\n\ntwo", 20, ["one", "", "two"]],
  ])("%s", (_where, content, columns, lines) => {
    expect(linesOf(content, columns)).toEqual(lines);
    expect(paragraphOf(content, columns).broken).toBe(false);
  });
});

it("a short Japanese label asks for room to stay on one line", () => {
  const { least, wanted } = textWidths(text("群れ"), 1, monospace);
  expect(least).toBe(wanted);
});

describe("a word that is too long for its line", () => {
  it.each([
    ["letters with their marks", "e\u0301", 3],
    ["a family", "👩‍👩‍👧", 3],
    ["flags", "🇧🇷", 1],
    ["a syllable of Devanagari", "कि", 3],
  ])("is cut between graphemes: %s", (_name, grapheme, columns) => {
    expect(linesOf(grapheme.repeat(3), columns)).toEqual([grapheme, grapheme, grapheme]);
    expect(paragraphOf(grapheme.repeat(3), 1).broken).toBe(true);
  });
});

it("a text is shortened by whole graphemes, from either end", () => {
  expect([cutTo("a🚀e\u0301z", 2), cutTo("a🚀e\u0301z", -2)]).toEqual(["a🚀", "e\u0301z"]);
});

describe("text is drawn", () => {
  it("as one run, even where its letters are spaced out", () => {
    expect(drawn(text("NIVEAU SUPE\u0301RIEUR", { style: "title" }))).toMatchObject([
      { text: "NIVEAU SUPE\u0301RIEUR", type: { tracking: TYPE.title.tracking } },
    ]);
  });

  it("with no space between letters that join", () => {
    expect(drawn(text("مستوى جديد", { style: "title" }))).toMatchObject([{ type: { tracking: 0 }, rightToLeft: true }]);
  });

  it("in the direction of its first letter, with its arrows turned that way", () => {
    expect(drawn(text("Fire 1→2"))).toMatchObject([{ text: "Fire 1" }, { outline: "arrow-right" }, { text: "2" }]);
    expect(drawn(text("+نار 1→2"))).toMatchObject([{ text: "2" }, { outline: "arrow-left" }, { text: "+نار 1" }]);
  });
});
