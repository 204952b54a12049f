// Turns a bible's names into the sound of each row and event.
import { artOf } from "../../host/content/art/bundled.ts";
import { stock } from "../../host/content/art/library.ts";
import type { ArtEntry } from "../../host/content/art/tables.ts";
import type { Bible } from "../../host/content/schema.ts";
import type { Sound, Tone } from "./tone.ts";

export type UiSound = "ui_nav" | "ui_confirm" | "ui_back" | "ui_deny" | "ui_pick" | "ui_buy" | "ui_win" | "ui_lose";

type Entry = ArtEntry<"sounds">;
type Tones = Entry["tones"];

export function toneOf({ wave, hz, to_hz, length_s, gain, delay_s, attack_s, cutoff_hz }: Tones[number]): Tone {
  return {
    wave,
    hz,
    toHz: to_hz ?? hz,
    lengthS: length_s,
    gain,
    delayS: delay_s,
    attackS: attack_s,
    cutoffHz: cutoff_hz,
  };
}

/** The sounds of one bible. Rows that share an entry get the same object, which is how their cues are merged. */
export class Sounds {
  readonly weapons: readonly (readonly [plain: Sound, first: Sound, second: Sound])[];
  /** Each is its two elements together. */
  readonly reactions: readonly Sound[];
  readonly pickups: readonly Sound[];
  readonly relics: readonly Sound[];
  /** By ship. */
  readonly rules: readonly Sound[];
  private readonly entries: ReadonlyMap<string, Entry>;
  private readonly made = new Map<Tones, Sound>();
  private readonly climbing = new Set<Sound>();

  constructor({ weapons, elements, reactions, pickups, relics, ships, ...bible }: Bible) {
    const art = artOf(bible);
    this.entries = art.sounds;
    const entry = (name: string | undefined, plain: string): Entry =>
      art.sounds.get(name ?? plain) ?? stock(art.sounds, plain);
    this.weapons = weapons.map(({ sound, look, icon }) => {
      const chosen = entry(sound ?? art.weapon_looks.get(look ?? icon)?.sound, "plain-weapon");
      const { evolved_tones: first, second_evolved_tones: second = first } = chosen;
      return [this.soundOf(chosen), this.soundOf(chosen, first), this.soundOf(chosen, second)];
    });
    const byElement = new Map(elements.map(({ id, sound }) => [id, this.soundOf(entry(sound ?? id, "plain-element"))]));
    this.reactions = reactions.map(({ first, second }) => [first, second].flatMap((id) => byElement.get(id) ?? []));
    this.pickups = pickups.map(({ id, sound }) => this.soundOf(entry(sound ?? id, "gem")));
    this.relics = relics.map(({ sound, icon }) => this.soundOf(entry(sound ?? icon, "plain-perk")));
    this.rules = ships.map(({ sound }) => this.soundOf(entry(sound, "plain-perk")));
  }

  /** The sound `event-<name>`. */
  event(name: string): Sound {
    return this.soundOf(stock(this.entries, `event-${name}`));
  }

  ui(sound: UiSound): Sound {
    return this.soundOf(stock(this.entries, sound.replace("_", "-")));
  }

  climbs(sound: Sound): boolean {
    return this.climbing.has(sound);
  }

  private soundOf(entry: Entry, tones = entry.tones): Sound {
    const sound = this.made.get(tones) ?? tones.map(toneOf);
    this.made.set(tones, sound);
    if (entry.climbs) this.climbing.add(sound);
    return sound;
  }
}
