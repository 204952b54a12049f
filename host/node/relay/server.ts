// The relay. This is the entry of its bundle, which holds Colyseus so that the package need not depend on it.
import type { IncomingMessage, Server as HttpServer, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker, Server, type ServerOptions } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { MAX_MESSAGE_BYTES } from "../../net/client-messages.ts";
import type { Reason } from "../../net/reasons.ts";
import { ROOM_NAME } from "../../net/transport.ts";
import { roomClassFor, type RoomContext } from "./colyseus-room.ts";
import { ADDRESS_RATES, type AddressRates, AdmissionLimits } from "./admission-limits.ts";
import { connectRedis } from "./redis.ts";
import { RoomDirectory } from "./room-directory.ts";

export interface RelayOptions {
  readonly maxRooms: number;
  readonly redis?: string;
  readonly trustProxy?: boolean;
  readonly limits?: AddressRates;
  warn(message: string): void;
  nowMs?(): number;
}

export interface Relay {
  /** Starts taking players, once the server listens. */
  open(publicAddress?: string): Promise<void>;
  /** Tells every player, and closes the server. */
  close(): Promise<void>;
}

/** Colyseus would wait for ever on a Redis that is gone. */
const SHUTDOWN_MS = 2000;
const STATUS: Partial<Record<Reason, number>> = { malformed: 400, "no-room": 404, "too-often": 429 };

/** Colyseus prints a stack trace for each client that it turns away, which any client could fill a disk with. */
const ignore = (): void => undefined;
const SILENT = { debug: ignore, info: ignore, trace: ignore, warn: ignore, error: ignore };

class GuardedServer extends Server {
  constructor(
    options: ServerOptions,
    private readonly admission: AdmissionLimits,
  ) {
    super(options);
  }

  protected override async handleMatchMakeRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reason = await this.admission.refusal(request);
    if (reason === undefined) return super.handleMatchMakeRequest(request, response);
    // Closing spares the relay the rest of a long body.
    const headers = { "Content-Type": "application/json", Connection: "close" };
    response.writeHead(STATUS[reason] ?? 400, headers).end(JSON.stringify({ error: reason }));
  }
}

/** Adds the relay to a server that is not listening yet. Colyseus allows one at a time in a process. */
export async function createRelay(http: HttpServer, options: RelayOptions): Promise<Relay> {
  const { maxRooms, redis, trustProxy = false, limits = ADDRESS_RATES, nowMs = () => performance.now() } = options;
  const shared = redis === undefined ? undefined : await connectRedis(redis, options.warn);
  const context: RoomContext = {
    maxRooms,
    rooms: new Map(),
    nowMs,
    onRoomsChange: () => void directory?.publishSpace(),
  };
  const directory: RoomDirectory | undefined = shared && new RoomDirectory(shared, context);
  const roomExists = async (code: string): Promise<boolean> =>
    directory?.has(code) ?? Boolean(matchMaker.getLocalRoomById(code));
  const server = new GuardedServer(
    {
      presence: shared?.presence,
      driver: shared?.driver,
      selectProcessIdToCreateRoom: directory && (() => directory.roomiest()),
      transport: new WebSocketTransport({ server: http, maxPayload: MAX_MESSAGE_BYTES }),
      logger: SILENT,
      gracefullyShutdown: false,
    },
    new AdmissionLimits({ limits, trustProxy, roomExists, nowMs }),
  );
  server.define(ROOM_NAME, roomClassFor(context));
  return {
    async open(publicAddress) {
      context.publicAddress = publicAddress;
      await matchMaker.accept();
      await directory?.open();
    },
    async close() {
      directory?.close();
      for (const room of context.rooms.keys()) room.close("shutdown");
      await Promise.race([server.gracefullyShutdown(false), sleep(SHUTDOWN_MS, undefined, { ref: false })]);
      http.closeAllConnections();
    },
  };
}
