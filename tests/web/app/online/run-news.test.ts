import { expect, it, vi } from "vitest";
import type { Turn } from "../../../../host/net/relay-messages.ts";
import { RunNews } from "../../../../web/app/online/run-news.ts";
import { onlineStatus } from "../../ui/cases/online.ts";
import { FULL_PILOT, offerModel, runState } from "../../ui/fixtures.ts";

const names = ["Ion", "Vega"];
const JOINED = { state: "joined", reason: undefined } as const;
const state = runState("survival", { pilots: [FULL_PILOT, { ...FULL_PILOT, seat: 1 }], source: onlineStatus(names) });

function newsOfSecondSeat() {
  const notify = vi.fn();
  const pilots = names.map((name) => ({ name, ship: "wasp", shop: {} }));
  const news = new RunNews(
    notify,
    { id: "a", seed: 1, ruleset: "crystals", difficulty: "normal", overlay: {}, pilots },
    1,
  );
  const hear = (fields: Partial<Turn> = {}) => news.hearTurn({ type: "turn", turn: 0, sticks: [], ...fields }, state);
  return { news, notify, hear };
}

it("says which pilot the player is for a while, and again after it has caught up", () => {
  const { news, hear } = newsOfSecondSeat();
  expect(news.banner(state, JOINED)).toMatchObject({ kind: "youAre", name: "Vega", seat: 1 });
  for (let turn = 0; turn < 100; turn++) hear();
  expect(news.banner(state, JOINED)).toBeUndefined();
  hear({ away: [1] });
  expect(news.banner(state, JOINED)).toEqual({ kind: "catchingUp" });
  hear();
  expect(news.banner(state, JOINED)?.kind).toBe("youAre");
});

it("shows the player's ship by its shape, which a mod's ship may borrow", () => {
  const ships = state.bible.ships.map((ship) => ({ ...ship, shape: "aurochs" }));
  const banner = newsOfSecondSeat().news.banner({ ...state, bible: { ...state.bible, ships } }, JOINED);
  expect(banner).toMatchObject({ shipIcon: "aurochs" });
});

it("counts down the player's own offer over a menu, and nobody else's", () => {
  const { news } = newsOfSecondSeat();
  const under = (pilot: number) => ({ ...state, paused: true, offer: { ...offerModel("crystals").offer, pilot } });
  expect([1, 0].map((pilot) => news.banner(under(pilot), JOINED))).toEqual([
    { kind: "offerWaits", seconds: 20 },
    undefined,
  ]);
});

it("tells once that another pilot has dropped out, is back, or has left", () => {
  const { notify, hear } = newsOfSecondSeat();
  for (const away of [[0], [0], [], [0, 1]]) hear({ away });
  hear({ orders: [{ type: "leave", pilot: 0 }] });
  const dropped = "Ion has dropped out, and has a minute to come back.";
  expect(notify.mock.calls.map(([words]) => words)).toEqual([
    dropped,
    "Ion is back.",
    dropped,
    "Ion has left the run.",
  ]);
});
