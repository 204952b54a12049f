import { describe, expect, it } from "vitest";
import { EventFlag, EventType } from "../../../assembly/abi.ts";
import { defaultBible as bible } from "../../../host/content/default-bible.ts";
import { createAudio } from "../../../web/audio/audio.ts";
import { Cues } from "../../../web/audio/cues.ts";
import { limiterCurve } from "../../../web/audio/mixer.ts";
import { FALLBACK_WEAPON, SOUNDS } from "../../../web/audio/sounds.ts";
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

  it("give each weapon, evolution and reaction a sound of its own", () => {
    const shots = bible.weapons.flatMap((_, kind) =>
      [0, EventFlag.Evolved].map((flags) => event(EventType.Fire, { kind, flags })),
    );
    expect(distinct(shots)).toBe(bible.weapons.length * 2);
    expect(distinct(bible.reactions.map((_, kind) => event(EventType.Reaction, { kind })))).toBe(
      bible.reactions.length,
    );
  });

  it("give a new weapon the fallback", () => {
    const cues = new Cues({ ...bible, weapons: [{ ...bible.weapons[0]!, icon: "new" }] });
    expect(cues.from([event(EventType.Fire)], 0, 0)[0]!.sound).toBe(FALLBACK_WEAPON[0]);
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
      [SOUNDS.hurt, 0],
      [SOUNDS.hit, -1],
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
