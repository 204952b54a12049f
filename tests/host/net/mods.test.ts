import { expect, it } from "vitest";
import { MAX_MOD_LETTERS, PIECE_LETTERS } from "../../../host/net/client-messages.ts";
import { packMods, unpackMods } from "../../../host/net/packed-mods.ts";
import { example } from "../content/mods/support.ts";
import { expectRefusal } from "../support.ts";
import { expectAgreement, launched, Network } from "./network.ts";

const mods = packMods([{ file: "f", json: example }]);
const GUEST = { ticket: { code: "48210937" } };
/** The relay never looks inside. */
const LARGEST = "x".repeat(MAX_MOD_LETTERS);

it("a guest is given the opener's mods, and flies what they add in the same run", async () => {
  const { net, players } = await launched([{ mods }, { ...GUEST, ship: "manta" }]);
  expect(players[0].run.pilot(1).ship).toBe("manta");
  await expectAgreement(net, players);
});

it("a guest's own mods are not the room's", async () => {
  const net = new Network();
  await net.join();
  expect((await net.join({ ...GUEST, mods })).link).toMatchObject({ state: "joined", mods: "" });
});

it("the mods outlast their opener, and are not sent again to a member who has them", async () => {
  const net = new Network();
  const [opener, guest] = [await net.join({ mods: LARGEST }), await net.join(GUEST)];
  opener.link.leave();
  const before = guest.route.bytes;
  guest.route.cut(0.5);
  await net.run(3);
  expect([guest.link.state, guest.route.bytes - before < PIECE_LETTERS]).toEqual(["joined", true]);
  expect((await net.join(GUEST)).link.mods === LARGEST).toBe(true);
});

it("nobody joins while they are on their way, and an opener who drops sends them afresh", async () => {
  const net = new Network();
  const joining = net.join({ mods: LARGEST });
  await Promise.resolve();
  const { route } = net.players[0]!;
  let pieces = 0;
  route.tamper = (text) => (text.includes('"type":"mods"') && ++pieces === 2 ? '{"type":"mods","text":"x"}' : text);
  await joining;
  expect((await net.join(GUEST)).link.reason).toBe("mods-coming");
  route.cut(0.5);
  await net.run(3);
  expect((await net.join(GUEST)).link.mods === LARGEST).toBe(true);
});

it("too many are refused, and so is more than was announced", async () => {
  expect((await new Network().join({ mods: `${LARGEST}x` })).link.reason).toBe("malformed");
  const net = new Network();
  const opener = await net.join({ mods });
  opener.link.send({ type: "mods", text: "more" });
  await net.run(0.2);
  expect(opener.link.reason).toBe("malformed");
});

it("mods that are damaged, or that would unpack without end, are refused", async () => {
  await expectRefusal(() => unpackMods("not packed"), "BAD_MOD", "damaged");
  await expectRefusal(() => unpackMods(packMods([{ file: "f", json: "0".repeat(9e6) }])), "BAD_MOD", "too large");
});
