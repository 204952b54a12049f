/** What the page's address asks for. The presets are as typed: they are checked against the content later. */
export interface Address {
  readonly seed?: string;
  readonly mode?: string;
  readonly ruleset?: string;
  readonly map?: string;
  readonly depth?: string;
  readonly room?: string;
  readonly lang?: string;
  /** The origin of the page that holds the game in a frame. */
  readonly embed?: string;
  /** Where mods are to be fetched from. */
  readonly mods: readonly string[];
  readonly clip: boolean;
  readonly tv: boolean;
  readonly dev: boolean;
  readonly verify: boolean;
  readonly bench: boolean;
}

const OFF = ["0", "false", "off"];

export function readAddress(search: string): Address {
  const params = new URLSearchParams(search);
  const value = (name: string): string | undefined => params.get(name)?.trim() || undefined;
  const flag = (name: string): boolean => params.has(name) && !OFF.includes(value(name) ?? "");
  return {
    seed: value("seed"),
    mode: value("mode"),
    ruleset: value("ruleset"),
    map: value("map"),
    depth: value("depth"),
    room: value("room"),
    lang: value("lang"),
    embed: value("embed"),
    mods: params.getAll("mod").flatMap((link) => link.trim() || []),
    clip: flag("clip"),
    tv: flag("tv"),
    dev: flag("dev"),
    verify: flag("verify"),
    bench: flag("bench"),
  };
}
