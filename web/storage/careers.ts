// Modded play has a career of its own, in a database of its own: save, suspended runs and replays.
import { Listeners } from "../../host/base/listeners.ts";
import type { Save } from "../../host/career/save.ts";
import type { CareerStorage } from "./career-storage.ts";
import { Notices } from "./notices.ts";

/** What belongs to the device, and not to a career. Modded runs queue their play data where nothing sends it. */
const OF_THE_DEVICE: readonly PropertyKey[] = [
  "settings",
  "changeSettings",
  "telemetry",
  "mods",
  "lastOverlay",
  "keepOverlay",
] satisfies (keyof CareerStorage)[];

interface Switch {
  readonly isModded: boolean;
  /** Opens that career, and gives the function that turns to it. Call that only between runs. */
  reach(modded: boolean): Promise<() => void>;
}

/** The storage of whichever career is in use. Its listeners also hear when the other one takes over. */
export type Careers = CareerStorage & Switch;

export function joinCareers(plain: CareerStorage, openModded: () => Promise<CareerStorage>): Careers {
  let current = plain;
  let modded: Promise<CareerStorage> | undefined;
  const listeners = new Listeners<Save>();
  const notices = new Notices();
  const follow = (career: CareerStorage): CareerStorage => {
    career.onChange(() => listeners.tell(current.save));
    career.onNotice((notice) => notices.raise(notice));
    return career;
  };
  follow(plain);

  const joint: Switch & Pick<CareerStorage, "onChange" | "onNotice" | "notices" | "refresh"> = {
    notices: notices.raised,
    onChange: (listener) => listeners.add(listener),
    onNotice: (listener) => notices.listen(listener),
    refresh: async () => void (await Promise.all([plain.refresh(), (await modded)?.refresh()])),
    get isModded() {
      return current !== plain;
    },
    async reach(wantsModded) {
      const next = wantsModded ? await (modded ??= openModded().then(follow)) : plain;
      return () => {
        if (next === current) return;
        current = next;
        listeners.tell(current.save);
      };
    },
  };
  return new Proxy(plain as Careers, {
    get(_plain, key) {
      const owner = key in joint ? joint : OF_THE_DEVICE.includes(key) ? plain : current;
      const member: unknown = Reflect.get(owner, key);
      return typeof member === "function" ? member.bind(owner) : member;
    },
  });
}
