// The feats that a save proves by itself, and telling of feats where no results do.
import { proveFeats } from "../../../host/career/feats.ts";
import type { Save } from "../../../host/career/save.ts";
import { FEATS } from "../../messages/feats.ts";
import type { Services } from "../services.ts";

type Career = Pick<Services, "notify"> & {
  readonly storage: Pick<Services["storage"], "save" | "update" | "onChange">;
  readonly content: Pick<Services["content"], "bible">;
};

export function tellOfFeats({ storage, content, notify }: Career, before: Save): void {
  const isNew = ({ id }: { id: string }): boolean => storage.save.feats.includes(id) && !before.feats.includes(id);
  const earned = content.bible.feats.filter(isNew);
  const [first, second] = earned;
  if (!first) return;
  notify(second ? FEATS.justEarnedMany({ feats: earned.length }) : FEATS.justEarned({ feat: first.name }), "gold");
}

/** Now, and in the same step as any later change to the save: a run banked, a purchase, an import. */
export function keepFeatsProven(career: Career): void {
  const { storage, content } = career;
  const prove = (): void => {
    const { bible } = content;
    if (proveFeats(storage.save, bible) !== storage.save) void storage.update((save) => proveFeats(save, bible));
  };
  const loaded = storage.save;
  storage.onChange(prove);
  prove();
  tellOfFeats(career, loaded);
}
