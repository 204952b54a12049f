// Gives a room from host/net its sockets and its timer.
import { randomBytes, randomInt } from "node:crypto";
import { type Client, ClientState, matchMaker, Protocol, Room as ColyseusRoom } from "@colyseus/core";
import type { WebSocketClient } from "@colyseus/ws-transport";
import { MB } from "../../files/text.ts";
import { CODE_DIGITS } from "../../net/code.ts";
import type { Reason } from "../../net/reasons.ts";
import { Room } from "../../net/room/room.ts";
import { CHANNEL } from "../../net/transport.ts";

/** More than the largest snapshot. A client that leaves this much unread is not reading. */
const MAX_UNSENT_BYTES = 4 * MB;

/** What the rooms of one process share. */
export interface RoomContext {
  readonly maxRooms: number;
  /** Each with its entry in the list that Colyseus finds rooms by. */
  readonly rooms: Map<Room, ColyseusRoom["listing"]>;
  /** Where a client that was let in by another process finds this one. */
  publicAddress?: string;
  nowMs(): number;
  onRoomsChange(): void;
}

type Frame = Parameters<ColyseusRoom["_onMessage"]>;

async function freeCode(): Promise<string> {
  for (;;) {
    const code = String(randomInt(10 ** CODE_DIGITS)).padStart(CODE_DIGITS, "0");
    if (!(await matchMaker.getRoomById(code))) return code;
  }
}

export function roomClassFor(context: RoomContext): new () => ColyseusRoom {
  return class extends ColyseusRoom {
    /** The room keeps places for those who are away, so it says itself when it is over. */
    override autoDispose = false;
    /** There is no shared state to patch. */
    override patchRate = 0;
    private room!: Room;
    private timer: NodeJS.Timeout | undefined;

    override async onCreate(): Promise<void> {
      const code = await freeCode();
      if (context.rooms.size >= context.maxRooms) throw new Error("busy" satisfies Reason);
      this.roomId = code;
      this.listing.publicAddress = context.publicAddress;
      const sockets = {
        send: (connection: string, text: string) => this.sendText(connection, text),
        close: (connection: string) => this.clients.getById(connection)?.leave(),
      };
      const randomHex = (bytes: number): string => randomBytes(bytes).toString("hex");
      this.room = new Room({ code, sockets, randomHex }, context.nowMs());
      context.rooms.set(this.room, this.listing);
      context.onRoomsChange();
      this.wake();
    }

    override onJoin({ sessionId }: Client): void {
      this.room.connect(sessionId, context.nowMs());
    }

    override onLeave({ sessionId }: Client): void {
      this.room.disconnect(sessionId, context.nowMs());
    }

    override onDispose(): void {
      clearTimeout(this.timer);
      context.rooms.delete(this.room);
      context.onRoomsChange();
    }

    /** Colyseus would unpack any frame, and counts none. It gets the handshake, and the room checks all the rest. */
    protected override _onMessage(...[client, frame]: Frame): void {
      const isJoining = client.state === ClientState.JOINING;
      if (isJoining && frame[0] === Protocol.JOIN_ROOM) return super._onMessage(client, frame);
      const isOurs = !isJoining && frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === CHANNEL;
      if (isOurs) this.room.receive(client.sessionId, frame.toString("utf8", 2), context.nowMs());
      else this.room.expel(client.sessionId, "malformed");
    }

    private sendText(connection: string, text: string): void {
      const client = this.clients.getById(connection) as WebSocketClient | undefined;
      if (client && client.ref.bufferedAmount > MAX_UNSENT_BYTES) client.ref.terminate();
      else client?.sendBytes(CHANNEL, Buffer.from(text));
    }

    /** Each wait is aimed at the next turn, so that the timer's errors do not add up. */
    private wake(): void {
      this.room.advance(context.nowMs());
      if (this.room.spent) void this.disconnect();
      else this.timer = setTimeout(() => this.wake(), Math.ceil(this.room.wakeMs - context.nowMs()));
    }
  };
}
