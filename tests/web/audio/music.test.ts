import { describe, expect, it } from "vitest";
import { Conductor, type Mood } from "../../../web/audio/conductor.ts";
import { notesAt, STEPS_PER_BAR, type Passage } from "../../../web/audio/score.ts";
import type { Tone } from "../../../web/audio/tone.ts";
import { MAX_VOICES } from "../../../web/audio/voices.ts";
import { times } from "../render/support.ts";

const CALM: Passage = { intensity: 0, stage: 0, boss: false };
const eightBars = (passage: Partial<Passage>): Tone[] =>
  times(STEPS_PER_BAR * 8, (step) => notesAt(step, { ...CALM, ...passage })).flat();

/** Calls the conductor on each frame, and returns the notes with the times between which each holds a voice. */
function perform(conductor: Conductor, mood: Mood, fromS: number, toS: number, hz = 60) {
  const notes: { heldFromS: number; atS: number; endS: number }[] = [];
  for (let nowS = fromS; nowS < toS; nowS += 1 / hz) {
    conductor.advance(nowS, mood, (tones, atS) =>
      notes.push(...tones.map(({ lengthS }) => ({ heldFromS: nowS, atS, endS: atS + lengthS }))),
    );
  }
  return notes;
}

describe("the music", () => {
  it("adds notes as the intensity rises", () => {
    const counts = [0, 0.2, 0.4, 0.6, 1].map((intensity) => eightBars({ intensity }).length);
    counts.slice(1).forEach((count, index) => expect(count).toBeGreaterThan(counts[index]!));
  });

  it("differs between five stages in a row, and for a boss", () => {
    const passages = [...times(5, (stage) => ({ stage })), { boss: true }];
    expect(new Set(passages.map((passage) => JSON.stringify(eightBars(passage)))).size).toBe(6);
  });

  it("follows the pressure up and down", () => {
    const conductor = new Conductor();
    const [before, flood, after] = [0, 1, 0].map(
      (pressure, part) => perform(conductor, { scene: "flight", pressure }, part * 40, part * 40 + 40).length,
    );
    expect(flood).toBeGreaterThan(before! * 2);
    expect(after).toBeLessThan(flood! * 0.7);
  });

  it("keeps the same beat at any frame rate", () => {
    const [slow, fast] = [10, 144].map((hz) =>
      perform(new Conductor(), { scene: "menu" }, 0, 10, hz)
        .slice(0, 20)
        .map(({ atS }) => atS),
    );
    expect(slow).toEqual(fast);
  });

  it("does not rush through what it missed in a stall", () => {
    const conductor = new Conductor();
    perform(conductor, { scene: "flight", pressure: 1 }, 0, 10);
    const notes = perform(conductor, { scene: "flight", pressure: 1 }, 70, 70.01);
    expect(notes.length).toBeGreaterThan(0);
    expect(notes.every(({ atS }) => atS >= 70 && atS < 71)).toBe(true);
  });

  it("leaves voices for the effects at its busiest", () => {
    const notes = perform(new Conductor(), { scene: "flight", pressure: 1, boss: 0 }, 0, 30);
    const held = notes.map(
      ({ heldFromS: nowS }) => notes.filter((note) => note.heldFromS <= nowS && note.endS > nowS).length,
    );
    expect(Math.max(...held)).toBeLessThanOrEqual(MAX_VOICES - 12);
  });
});
