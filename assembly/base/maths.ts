// Angles are in turns: 1 is a full circle, from +x towards +y. Everything here is built from the operations that
// IEEE 754 defines exactly, so it gives the same bits on every machine.

export const RADIANS_PER_TURN: f32 = 6.2831855;

export function clamp<T>(value: T, low: T, high: T): T {
  return value < low ? low : value > high ? high : value;
}

export function square(value: f32): f32 {
  return value * value;
}

/** Never zero, so that it can always divide. */
export function lengthOf(x: f32, y: f32): f32 {
  return sqrt<f32>(x * x + y * y + 1e-6);
}

/** Within 4e-6 of the true sine: the angle is folded into a quarter turn either side of zero, then Taylor's series. */
export function sine(turns: f32): f32 {
  const half = turns - nearest<f32>(turns);
  const quarter = abs<f32>(half) > 0.25 ? copysign<f32>(0.5, half) - half : half;
  const x = quarter * RADIANS_PER_TURN;
  const xx = x * x;
  return x + x * xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880))));
}

export function cosine(turns: f32): f32 {
  return sine(turns + 0.25);
}

/** The direction of a vector, from -0.5 to 0.5. */
export function turnsOf(x: f32, y: f32): f32 {
  return Mathf.atan2(y, x) / RADIANS_PER_TURN;
}
