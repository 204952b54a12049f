import { FeatsScreen } from "../../ui/screens/feats.ts";
import type { Services } from "../services.ts";

export async function openFeats({ screens, storage, content }: Services): Promise<void> {
  await screens.ask(new FeatsScreen(() => ({ save: storage.save, bible: content.bible })));
}
