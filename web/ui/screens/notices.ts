import { COMMON } from "../../messages/common.ts";
import { toast } from "../kit/index.ts";
import type { Environment, Screen, ScreenEvent } from "../screen.ts";
import { stack, type Tone, type Widget } from "../widgets.ts";

interface Notice {
  readonly message: string;
  readonly tone: Tone;
}

const BASE_S = 3;
const READING_S_PER_LETTER = 0.05;

/** Shows notices one after another, each for as long as it takes to read. Its outcome says that none is left. */
export class NoticesScreen implements Screen<"empty"> {
  private readonly queue: Notice[] = [];
  private shownAtS: number | undefined;

  get name(): string {
    return COMMON.notices();
  }

  add(notice: Notice): void {
    if (!this.queue.some(({ message }) => message === notice.message)) this.queue.push(notice);
  }

  view(): Widget {
    const [notice] = this.queue;
    return stack({}, notice && toast(notice.message, notice.tone));
  }

  handle(_event: ScreenEvent, { nowS }: Environment): "empty" | undefined {
    const [notice] = this.queue;
    if (!notice) return "empty";
    this.shownAtS ??= nowS;
    if (nowS - this.shownAtS < BASE_S + notice.message.length * READING_S_PER_LETTER) return undefined;
    this.queue.shift();
    this.shownAtS = undefined;
    return undefined;
  }
}
