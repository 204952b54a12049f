import { describe, expect, it } from "vitest";
import { EventFlag, EventType } from "../../../assembly/abi.ts";
import { bundledArt } from "../../../host/content/art/bundled.ts";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";
import { createAudio } from "../../../web/audio/audio.ts";
import { Cues } from "../../../web/audio/cues.ts";
import { limiterCurve } from "../../../web/audio/mixer.ts";
import { Sounds } from "../../../web/audio/sounds.ts";
import { MAX_VOICES, Rank, Voices } from "../../../web/audio/voices.ts";
import type { WorldEvent } from "../../../web/render/draw-context.ts";
import { event, times, valuesOf } from "../render/support.ts";

const cuesOf = (...events: WorldEvent[]) => new Cues(bible).from(events, 0, 0);
const distinct = (events: WorldEvent[]): number =>
  new Set(events.map((one) => JSON.stringify(cuesOf(one)[0]!.sound))).size;

describe("cues", () => {
  it("give every event a sound", () => {
    for (const type of valuesOf(EventType)) expect(cuesOf(event(type)), EventType[type]).toHaveLength(1);
  });

  it("give each bundled weapon look, its evolutions, and each reaction a sound of its own", () => {
    const weapons = bundledArt.weapon_looks!.map(({ id }) => ({ ...bible.weapons[0]!, look: id }));
    const sounds = new Sounds({ ...bible, weapons });
    const all = [...sounds.weapons.flat(), ...sounds.reactions].map((sound) => JSON.stringify(sound));
    expect(new Set(all).size).toBe(weapons.length * 3 + bible.reactions.length);
  });

  it("give the kills of giants, critical and absorbed hits, and a boss's attack their own sounds", () => {
    const boss = bible.enemies.findIndex((enemy) => enemy.boss);
    const events = [
      ...[0, EventFlag.Elite, EventFlag.Boss].map((flags) => event(EventType.Kill, { flags })),
      ...[0, EventFlag.Critical].map((flags) => event(EventType.Hit, { flags })),
      ...[0, EventFlag.Absorbed].map((flags) => event(EventType.PilotHurt, { flags })),
      ...[0, boss].map((kind) => event(EventType.EnemyAttack, { kind })),
    ];
    expect(distinct(events)).toBe(events.length);
  });

  it("take a weapon's sound from its `sound`, else its `look`, else its icon's look, else the plain one", () => {
    const tones = (hz: number) => [{ wave: "sine" as const, hz, length_s: 0.1, gain: 0.1 }];
    const art = {
      sounds: ["plain-weapon", "hum", "buzz"].map((id, place) => ({ id, tones: tones(100 * (place + 1)) })),
      weapon_looks: [{ id: "humming", sound: "hum" }],
    };
    const names = [
      { icon: "humming", sound: "buzz" },
      { icon: "blaster", look: "humming" },
      { icon: "humming" },
      { icon: "buzz" },
      { icon: "humming", sound: "no-such-sound" },
    ];
    const cues = new Cues({ ...bible, ...art, weapons: names.map((named) => ({ ...bible.weapons[0]!, ...named })) });
    const pitches = names.map((_, kind) => cues.from([event(EventType.Fire, { kind })], 0, kind)[0]!.sound[0]!.hz);
    expect(pitches).toEqual([300, 200, 200, 100, 100]);
  });

  it("give each weapon the same sound in whatever row and under whatever id", () => {
    const weapons = bible.weapons.map((weapon, row) => ({ ...weapon, id: `w${row}` })).reverse();
    expect(new Sounds({ ...bible, weapons }).weapons).toEqual([...new Sounds(bible).weapons].reverse());
  });

  it("make 300 kills one sound, louder and lower than a single kill", () => {
    const [one] = cuesOf(event(EventType.Kill));
    const mass = cuesOf(...times(300, () => event(EventType.Kill)));
    expect(mass).toHaveLength(1);
    expect(mass[0]!.gain).toBeGreaterThan(one!.gain!);
    expect(mass[0]!.pitch).toBeLessThan(one!.pitch!);
  });

  it("do not restart a sound on the very next frame", () => {
    const cues = new Cues(bible);
    expect([0, 1 / 60, 0.2].map((nowS) => cues.from([event(EventType.Hit)], 0, nowS).length)).toEqual([1, 0, 1]);
  });

  it("put damage to a pilot first, and pan by the side of the camera", () => {
    const cues = new Cues(bible).from(
      [event(EventType.Hit, { x: 700 }), event(EventType.PilotHurt, { x: 1000 })],
      1000,
      0,
    );
    expect(cues.map(({ sound, pan }) => [sound, Math.sign(pan!)])).toEqual([
      [new Sounds(bible).event("hurt"), 0],
      [new Sounds(bible).event("hit"), -1],
    ]);
  });

  it("climb in pitch while gems keep coming, and start over after a pause", () => {
    const cues = new Cues(bible);
    const [first, second, later] = [0, 0.2, 5].map((nowS) => cues.from([event(EventType.Collect)], 0, nowS)[0]!.pitch!);
    expect(second).toBeGreaterThan(first!);
    expect(later).toBe(first);
  });
});

describe("voices", () => {
  function allBusy(rankOf: (index: number) => Rank): { voices: Voices; stopped: number[] } {
    const [voices, stopped] = [new Voices(), [] as number[]];
    times(MAX_VOICES, (index) => voices.add({ rank: rankOf(index), endS: 1, stop: () => stopped.push(index) }));
    return { voices, stopped };
  }

  it("refuse a sound when all are busy with its equals, until they end", () => {
    const { voices } = allBusy(() => Rank.Action);
    expect([0, 1].map((nowS) => voices.makeRoom(1, Rank.Action, nowS))).toEqual([false, true]);
  });

  it("are taken from the least important sounds", () => {
    const { voices, stopped } = allBusy((index) => (index === 5 || index === 9 ? Rank.Chatter : Rank.Music));
    expect(voices.makeRoom(2, Rank.Vital, 0)).toBe(true);
    expect(stopped).toEqual([5, 9]);
  });

  it("are not taken for a sound that still would not fit", () => {
    const { voices, stopped } = allBusy((index) => (index === 0 ? Rank.Chatter : Rank.Vital));
    expect([voices.makeRoom(2, Rank.Vital, 0), stopped]).toEqual([false, []]);
  });
});

describe("the service", () => {
  it("has a limiter that never reaches full scale", () => {
    expect(Math.max(...limiterCurve().map(Math.abs))).toBeLessThan(0.96);
  });

  it("says so, and stays harmless, where there is no Web Audio", () => {
    const audio = createAudio();
    audio.setContent(bible);
    expect(audio.state).toBe("locked");
    audio.unlock();
    audio.playUi("ui_nav");
    audio.playEvents([event(EventType.Kill)], 0);
    audio.update({ scene: "flight" });
    expect(audio.state).toBe("unavailable");
  });
});
