// Loudness as ITU-R BS.1770 weighs it. Its gates are left out, since the music is never silent.

/** The rate that the standard gives its filters for. */
export const SAMPLE_RATE = 48_000;

type Biquad = readonly [b0: number, b1: number, b2: number, a1: number, a2: number];

const SHELF: Biquad = [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585];
const HIGH_PASS: Biquad = [1, -2, 1, -1.99004745483398, 0.99007225036621];

function filter([b0, b1, b2, a1, a2]: Biquad): (sample: number) => number {
  let [first, second] = [0, 0];
  return (sample) => {
    const out = b0 * sample + first;
    first = b1 * sample - a1 * out + second;
    second = b2 * sample - a2 * out;
    return out;
  };
}

/** In LUFS. */
export function loudnessOf(channels: readonly Float32Array[]): number {
  let power = 0;
  for (const samples of channels) {
    const [shelf, highPass] = [filter(SHELF), filter(HIGH_PASS)];
    let sum = 0;
    for (let at = 0; at < samples.length; at++) sum += highPass(shelf(samples[at] ?? 0)) ** 2;
    power += sum / samples.length;
  }
  return -0.691 + 10 * Math.log10(power);
}
