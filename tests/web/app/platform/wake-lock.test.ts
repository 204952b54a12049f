import { expect, it } from "vitest";
import { RETRY_S, WakeLock } from "../../../../web/app/platform/wake-lock.ts";

const settled = (): Promise<void> => new Promise(setImmediate);

function display(refusals = 0) {
  const locks: { released: boolean }[] = [];
  let asked = 0;
  const wakeLock = new WakeLock(async () => {
    if (asked++ < refusals) throw new Error("The battery is low.");
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  });
  async function askedAfter(...framesS: number[]): Promise<number> {
    for (const nowS of framesS) {
      wakeLock.hold(nowS);
      await settled();
    }
    return asked;
  }
  return { wakeLock, locks, askedAfter };
}

it("a refused wake lock is asked for again, after a while, until it is given", async () => {
  const { askedAfter } = display(1);
  expect(await askedAfter(0, 1, 2)).toBe(1);
  expect(await askedAfter(RETRY_S, 3 * RETRY_S)).toBe(2);
});

it("a wake lock that the system takes back is asked for again", async () => {
  const { askedAfter, locks } = display();
  await askedAfter(0);
  locks[0]!.released = true;
  expect(await askedAfter(RETRY_S)).toBe(2);
});

it("a wake lock that comes after it was last wanted is given back", async () => {
  const { wakeLock, locks } = display();
  wakeLock.hold(0);
  wakeLock.release();
  await settled();
  expect(locks).toMatchObject([{ released: true }]);
});
