import { afterEach, expect, it } from "vitest";
import { ENGLISH, languageOf } from "../../../host/text/language.ts";
import { LanguageChoice } from "../../../web/language/choice.ts";
import { currentLanguage, speak } from "../../../web/language/current.ts";
import { count, list, percent, statValue, upper } from "../../../web/language/format.ts";

afterEach(() => speak(ENGLISH));

const choice = (address: string | undefined, browser: string[] = []) =>
  new LanguageChoice(address, browser, () => undefined);

it.each([
  ["en-XA", "en", ["en"], "en-XA"],
  ["klingon", "en-XA", ["en"], "en-XA"],
  [undefined, "auto", ["tlh", "en-XA"], "en-XA"],
  [undefined, "auto", ["en-US"], "en"],
])("with ?lang=%s, the setting %s and a browser in %j speaks %s", async (address, setting, browser, tag) => {
  await choice(address, browser).follow(setting);
  expect(currentLanguage().tag).toBe(tag);
});

it("lets a change of the setting overrule the address", async () => {
  const language = choice("en-XA");
  for (const setting of [undefined, "auto", "auto"]) await language.follow(setting);
  expect(currentLanguage().tag).toBe("en-XA");
  await language.follow("en");
  expect(currentLanguage().tag).toBe("en");
});

it("ends on the last choice, however slowly an earlier one loads", async () => {
  const language = choice(undefined);
  await Promise.all([language.follow("en-XA"), language.follow("en")]);
  expect(currentLanguage().tag).toBe("en");
});

it("writes figures as the language does", () => {
  const figures = () => [count(12345), statValue(1.255, "number"), percent(0.8), upper("iz"), list(["a", "b"])];
  expect(figures()).toEqual(["12,345", "1.26", "80%", "IZ", "a, b"]);
  speak(languageOf({ tag: "tr", messages: {}, bible: {} }));
  expect(figures().slice(0, 4)).toEqual(["12.345", "1,26", "%80", "İZ"]);
});
