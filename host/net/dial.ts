// The only client code that knows of Colyseus.
import { Client, type Room } from "colyseus.js";
import { messageOf } from "../base/error.ts";
import type { Dial } from "./link.ts";
import { isReason } from "./reasons.ts";
import { CHANNEL, ROOM_NAME } from "./transport.ts";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @param relayUrl Where the relay serves the game, such as `https://example.org/shardwake/`. */
export function dialRelay(relayUrl: string): Dial {
  return (code, events) => {
    let room: Room | undefined;
    let wanted = true;
    const join = async (): Promise<void> => {
      const client = new Client(relayUrl);
      room = await (code === undefined ? client.create(ROOM_NAME) : client.joinById(code));
      if (!wanted) return room.connection.close();
      room.onMessage(CHANNEL, (bytes: Uint8Array) => events.heard(decoder.decode(bytes)));
      room.onLeave(() => events.closed("lost"));
      events.opened();
    };
    join().catch((thrown: unknown) => {
      const said = messageOf(thrown);
      events.closed(isReason(said) ? said : "unreachable");
    });
    return {
      send: (text) => void (room?.connection.isOpen && room.sendBytes(CHANNEL, encoder.encode(text))),
      close() {
        wanted = false;
        room?.connection.close();
      },
    };
  };
}
