import { expect, it } from "vitest";
import { LANGUAGES } from "../../../host/text/languages.ts";
import { PSEUDO } from "../../../host/text/pseudo.ts";
import { CALL_SIGNS } from "../../../web/app/online/call-signs.ts";
import { speak } from "../../../web/language/current.ts";
import { flatten } from "../../../web/ui/layout/layout.ts";
import type { Widget } from "../../../web/ui/widgets.ts";
import { DISPLAYS, drive } from "./support.ts";

// The cases word their models as they load.
speak(PSEUDO);
const { cases, describeLayouts } = await import("./layout-suite.ts");

describeLayouts();

const wordsIn = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

/** All that a widget shows, or tells a screen reader. */
function saidBy(widget: Widget): string[] {
  const options = "options" in widget ? widget.options.map(({ label }) => label) : [];
  return [
    widget.name ?? "",
    widget.type === "text" ? widget.text : "",
    "label" in widget ? widget.label : "",
    ...options,
  ];
}

/** What the cases themselves put in their models, such as players' names and technical causes. */
const given = Object.values(import.meta.glob<string>("./cases/*.ts", { eager: true, query: "?raw", import: "default" }))
  .flatMap((source) => source.match(/"[^"\n]*"|`[^`\n]*`/g) ?? [])
  .flatMap(wordsIn);

/** Names that no language changes; the months, which `Intl` writes; and what is left of a shortened address. */
const UNTRANSLATED = [...CALL_SIGNS, ...LANGUAGES.flatMap(({ name }) => wordsIn(name)), "SIMD", "SCALAR", "May", "ets"];

// The designer's tunables are labelled by the schema, in English.
it.each(cases.filter(([name]) => !name.startsWith("tunables")))(
  "%s has no word that escaped translation",
  (_name, open) => {
    const screen = open();
    const widgets = [DISPLAYS.phone, DISPLAYS.tv].flatMap((display) =>
      flatten(drive(screen, { display, device: "touch" }).driver.arrangement.root!).map(({ widget }) => widget),
    );
    const printedOnKeys = widgets.flatMap((widget) => (widget.type === "prompt" ? wordsIn(widget.glyph.label) : []));
    const allowed = new Set([...given, ...UNTRANSLATED, ...printedOnKeys]);
    const words = [screen.name, ...widgets.flatMap(saidBy)].flatMap(wordsIn);
    expect([...new Set(words)].filter((word) => /[aeiouy]/i.test(word) && !allowed.has(word))).toEqual([]);
  },
);
