import { afterEach, expect, it, vi } from "vitest";
import { mayExpire } from "../../../web/app/career/expiry.ts";
import { saveWith } from "../../host/career/support.ts";

const WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)";
const SAFARI = `${MAC} ${WEBKIT} Version/17.4 Safari/605.1.15`;

function browse(userAgent: string, { installed = false, shell = {} } = {}): void {
  vi.stubGlobal("navigator", { userAgent });
  vi.stubGlobal("matchMedia", () => ({ matches: !installed }));
  vi.stubGlobal("window", { shardwakeShell: shell });
}

afterEach(() => vi.unstubAllGlobals());

it.each([
  ["Safari", true, SAFARI],
  ["Chrome on an iPhone", true, `Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) ${WEBKIT} CriOS/123.0`],
  ["Chrome on a Mac", false, `${MAC} ${WEBKIT} Chrome/123.0.0.0 Safari/537.36`],
  ["Firefox on a Mac", false, `${MAC} Gecko/20100101 Firefox/124.0`],
])("that a save may expire in %s is %s", (_, expires, userAgent) => {
  browse(userAgent);
  expect(mayExpire(saveWith({ gold: 1 }))).toBe(expires);
});

it("counts purchases as something to lose, and a fresh save as nothing", () => {
  browse(SAFARI);
  expect([saveWith({ paid: { "levelup-reroll": [150] } }), saveWith({})].map(mayExpire)).toEqual([true, false]);
});

it.each([{ installed: true }, { shell: { store: () => undefined } }])("sees no risk with %o", (surroundings) => {
  browse(SAFARI, surroundings);
  expect(mayExpire(saveWith({ gold: 1 }))).toBe(false);
});
