import type { Bible } from "../../../host/content/schema.ts";
import { Mixer } from "../../../web/audio/mixer.ts";
import { Sounds } from "../../../web/audio/sounds.ts";
import { Rank } from "../../../web/audio/voices.ts";

const SAMPLE_RATE = 44_100;

/** The peak of the bible's kill sound, played far more often at once than there are voices for. */
export async function peakOf(bible: Bible, master: number): Promise<number> {
  const context = new OfflineAudioContext(1, SAMPLE_RATE / 2, SAMPLE_RATE);
  const mixer = new Mixer(context);
  mixer.setVolumes({ master, effects: 1, music: 1 });
  const sound = new Sounds(bible).event("kill");
  for (let copy = 0; copy < 50; copy++) mixer.play({ sound, rank: Rank.Vital, gain: 2 });
  const samples = (await context.startRendering()).getChannelData(0);
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}
