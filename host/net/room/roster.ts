import { MAX_PILOTS } from "../../../assembly/abi.ts";
import type { FromClient, Profile } from "../client-messages.ts";
import type { Reason } from "../reasons.ts";
import type { MemberView } from "../relay-messages.ts";

type Hello = FromClient<"hello">;

export interface Member {
  /** Known to its player alone, who shows it to come back. */
  readonly token: string;
  profile: Profile;
  /** It has kept ready pilots waiting, and has said nothing since. */
  idle: boolean;
  /** Its connection. It has none while it is away. */
  connection: string | undefined;
  lostMs: number;
  /** While it is in a run. */
  seat: number | undefined;
}

export function viewOf({ profile: { name, ship, ready }, connection, seat, idle }: Member): MemberView {
  const inLobby = idle ? "idle" : "waiting";
  return { name, ship, ready, state: connection === undefined ? "away" : seat === undefined ? inLobby : "flying" };
}

/** Who is in a room, in order of arrival. */
export class Roster {
  members: readonly Member[] = [];
  /** The first to arrive settles it. */
  private game: Pick<Hello, "rulesVersion" | "contentHash"> | undefined;

  constructor(private readonly newToken: () => string) {}

  get present(): Member[] {
    return this.members.filter(({ connection }) => connection !== undefined);
  }

  /** The longest-standing member who is here and not idle, so a room outlives its first host. */
  get host(): Member | undefined {
    return this.present.find(({ idle }) => !idle) ?? this.present[0];
  }

  get wasEntered(): boolean {
    return this.game !== undefined;
  }

  connectedBy(connection: string): Member | undefined {
    return this.members.find((member) => member.connection === connection);
  }

  inSeat(seat: number): Member | undefined {
    return this.members.find((member) => member.seat === seat);
  }

  /** The member that a hello returns to or adds, or why there is none. */
  admit({ rulesVersion, contentHash, token, name, ship, ready, shop }: Hello): Member | Reason {
    this.game ??= { rulesVersion, contentHash };
    if (rulesVersion !== this.game.rulesVersion) return "rules";
    if (contentHash !== this.game.contentHash) return "content";
    const given = { profile: { name, ship, shop, ready }, idle: false };
    const known = this.members.find((member) => member.token === token);
    if (known) return Object.assign(known, given);
    if (this.members.length === MAX_PILOTS) {
      // Only a place in a run is kept against a newcomer.
      const absent = this.members.find(({ connection, seat }) => connection === undefined && seat === undefined);
      if (!absent) return "full";
      this.remove(absent);
    }
    const member = { token: this.newToken(), ...given, connection: undefined, lostMs: 0, seat: undefined };
    this.members = [...this.members, member];
    return member;
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
  }
}
