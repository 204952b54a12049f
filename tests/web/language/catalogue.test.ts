import { describe, expect, it } from "vitest";
import { cardWords } from "../../../host/content/card-words.ts";
import { compile, ENGLISH } from "../../../host/text/language.ts";
import { speak } from "../../../web/language/current.ts";
import { bypassesIn } from "./bypasses.ts";

type Area = Record<string, () => string>;

const modules = import.meta.glob<Record<string, Area>>("/web/messages/*.ts", { eager: true });
const areas = Object.values(modules).flatMap((file) => Object.entries(file));
const names = areas.map(([name]) => name);
const sources = Object.entries(
  import.meta.glob<string>(["/web/**/*.ts", "!/web/messages/*"], { eager: true, query: "?raw", import: "default" }),
);

/** Files whose text is not language. */
const WORDLESS = [
  // Shader programs and the paths of drawings.
  /^\/web\/render\/(gpu\/(glsl|pass)|painter|\w+\/shaders)\.ts$/,
  /^\/web\/ui\/(icons\/icons|gui\/(font|shaders)|gui\/controls\/(frame|logo|tree))\.ts$/,
  // The names of browsers and systems, and call signs, which are the same for all in a room.
  /^\/web\/app\/(verify\/user-agent|online\/call-signs)\.ts$/,
  // Errors for the programmer of a shell, and the keys under which inputs are told apart.
  /^\/web\/input\/pad\/(shell-input|set-up)\.ts$/,
  // The element runs in another's page, and speaks to its programmer.
  /^\/web\/element\/element\.ts$/,
];

/** Text that only looks like words. */
const NOT_WORDS = [
  // The browser's names for keys, and what is printed on a pad.
  ...["Backspace", "Enter", "Escape", "Meta", "Space", "Tab"],
  ...["LB", "RB", "LT", "RT", "LS", "RS", "ZL", "ZR", "SHARE", "OPTIONS"],
  // CSS, HTTP and error codes.
  ...["Oxanium", "{}, system-ui, sans-serif", "a, button, input, select, textarea"],
  ...["(pointer: coarse)", "(prefers-reduced-motion: reduce)", "POST", "CANCELLED", "STOPPED"],
  "position:absolute;contain:layout size;outline:0;left:{};top:{};",
];

describe("the page", () => {
  it("has no words of its own outside the catalogue", () => {
    const found = sources
      .filter(([path]) => !WORDLESS.some((pattern) => pattern.test(path)))
      .flatMap(([path, source]) =>
        bypassesIn(source, names)
          .filter((words) => !NOT_WORDS.includes(words))
          .map((words) => `${path}: ${words}`),
      );
    expect(sources.length).toBeGreaterThan(100);
    expect(found).toEqual([]);
  });

  it.each([
    'button("go", "LAUNCH")',
    '() => text(won ? HUD.won() : "lost")',
    'const reason = () => "the room is full"',
    "const line = () => `${count(kills)} kills`",
    "const line = () => `${HUD.kills()}: ${kills}`",
    'const line = () => [ship, mode].join(" · ")',
    "text(`${health}%`)",
    "const TITLE = HUD.name()",
  ])("would be caught with %s", (planted) => {
    expect(bypassesIn(planted, names)).toHaveLength(1);
  });
});

describe("the catalogue", () => {
  it("has a key of its own for each message, and every one parses", () => {
    const keys: string[] = [];
    const listening = {
      ...ENGLISH,
      message(key: string, english: string) {
        compile(english, "en");
        keys.push(key);
        return english;
      },
    };
    speak(listening);
    const all: object[] = [...areas.map(([, area]) => area), cardWords(listening)];
    for (const area of all) for (const say of Object.values(area)) say();
    speak(ENGLISH);
    expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
    expect(keys).toEqual(expect.arrayContaining(["pause.title", "cards.addWeapon"]));
  });

  it("has no message that nothing shows", () => {
    const code = sources.map(([, source]) => source).join("\n");
    const isUsed = (area: string, key: string): boolean =>
      new RegExp(`\\b${area}\\.${key}\\b`).test(code) || code.includes(`${area}[`);
    const unused = areas.flatMap(([name, area]) =>
      Object.keys(area).flatMap((key) => (isUsed(name, key) ? [] : `${name}.${key}`)),
    );
    expect(unused).toEqual([]);
  });
});
