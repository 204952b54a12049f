import { COMMON } from "../../messages/common.ts";
import { UPDATE } from "../../messages/update.ts";
import { QuestionScreen } from "../../ui/screens/question.ts";
import { reloadNewest } from "../platform/updates.ts";
import type { Services } from "../services.ts";

/** For a page that is too old to go on. Resolves only if the player declines. */
export async function askToReload(
  { screens, notify }: Pick<Services, "screens" | "notify">,
  { title, text, label }: { title: string; text: string; label: string },
): Promise<void> {
  const buttons = [
    { id: "back", label: COMMON.back() },
    { id: "reload", label },
  ];
  await screens.serve(new QuestionScreen({ title, text, buttons }), (answer) => {
    if (answer === "back") return true;
    notify(UPDATE.fetching());
    return reloadNewest();
  });
}
