// Why a file was not taken: the player's sentence first, and the reader's own message second.
import { messageOf, ShardwakeError } from "../../../host/base/error.ts";
import { FILES } from "../../messages/files.ts";

export interface Refusal {
  readonly title: string;
  readonly text: string;
  /** In English, for whoever is asked for help. */
  readonly cause: string;
}

const WRONG_FILE = { save: FILES.notSave, replay: FILES.notReplay };

export type Importable = keyof typeof WRONG_FILE;

export function refusalOf(wanted: Importable, error: unknown): Refusal {
  const cause = messageOf(error);
  switch (error instanceof ShardwakeError && error.code) {
    case "BAD_SAVE":
    case "BAD_REPLAY":
    case "BAD_FILE":
      return { title: WRONG_FILE[wanted](), text: FILES.otherOrDamaged(), cause };
    case "TOO_LARGE":
      return { title: WRONG_FILE[wanted](), text: FILES.tooLarge(), cause };
    case "NEWER_VERSION":
    case "UNKNOWN_RULES":
      return { title: FILES.otherVersion(), text: FILES.updateFirst(), cause };
    default:
      return { title: FILES.notImported(), text: FILES.unreadable(), cause };
  }
}
