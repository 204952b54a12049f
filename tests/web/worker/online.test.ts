import { expect, it, onTestFinished } from "vitest";
import { INPUT_MAX } from "../../../assembly/abi.ts";
import { loadCore } from "../../../host/index.ts";
import type { RunMessage, Terms, Turn } from "../../../host/net/relay-messages.ts";
import { RunKeeper } from "../../../web/worker/run-keeper.ts";
import type { FromWorker } from "../../../web/worker/sources/online/protocol.ts";
import { FakeTimer, TICK_MS } from "./support.ts";

const pilot = { name: "Vega", ship: "kestrel", shop: {} };
const terms: Terms = {
  id: "a",
  seed: 7,
  ruleset: "crystals",
  difficulty: "normal",
  overlay: {},
  pilots: [pilot, pilot],
};
const turns = Array.from({ length: 10 }, (_, turn): Turn => ({ type: "turn", turn, sticks: [] }));

/** The test stands where the page and the relay would. */
function online(first: RunMessage, overlay: Terms["overlay"] = {}) {
  const timer = new FakeTimer();
  const keeper = new RunKeeper(loadCore, timer);
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  const said: FromWorker[] = [];
  port1.onmessage = ({ data }) => said.push(data);
  port1.postMessage(first);
  return {
    timer,
    keeper,
    said,
    port: port1,
    opened: keeper.open({ kind: "online", port: port2, terms: { ...terms, overlay }, seat: 1 }),
  };
}

it("online, a pause zeroes the pilot's stick and the run goes on", async () => {
  const { timer, keeper, said, opened } = online({ type: "resume", from: 0, turns });
  keeper.control({
    serial: (await opened).serial,
    held: false,
    inputs: [
      { x: 0, y: 1 },
      { x: 1, y: 0 },
    ],
  });
  timer.pass(10 * TICK_MS);
  keeper.current.setPaused(true);
  timer.pass(30 * TICK_MS);
  expect(keeper.current.state.tick).toBe(30);
  keeper.close();
  await expect.poll(() => said.at(-1)).toEqual({ type: "done" });
  const sticks = said.flatMap((message) => (message.type === "stick" ? [`${message.x},${message.y}`] : []));
  expect(sticks.filter((stick, at) => stick !== sticks[at - 1])).toEqual(["0,0", `${INPUT_MAX},0`, "0,0"]);
});

it("the picture rests while no turn comes, and a pilot who is put out is dropped with the reason", async () => {
  const { timer, keeper, port, opened } = online({ type: "resume", from: 0, turns });
  await opened;
  timer.pass(40.5 * TICK_MS);
  expect(keeper.update().blend).toBe(1);
  port.postMessage({ type: "out", reason: "too-late" });
  await expect.poll(() => keeper.current.state.source).toMatchObject({ dropped: true, why: "too-late" });
});

it("the run's bible is the room's, with the host's tunables and not this page's", async () => {
  const { keeper, opened } = online(
    { type: "resume", from: 0, turns },
    { "meta_upgrades.levelup-reroll.magnitude": 2 },
  );
  const { meta_upgrades: items } = JSON.parse(keeper.bible((await opened).serial));
  expect(items).toContainEqual(expect.objectContaining({ id: "levelup-reroll", magnitude: 2 }));
});

it("a run that cannot be had is refused with the reason", async () => {
  await expect(online({ type: "resume", from: 5, turns: [] }).opened).rejects.toThrow("no-copy");
});
