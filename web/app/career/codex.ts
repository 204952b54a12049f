import { CodexScreen } from "../../ui/screens/codex/index.ts";
import type { Services } from "../services.ts";

export async function openCodex({ screens, content }: Services): Promise<void> {
  await screens.ask(new CodexScreen(content.bible));
}
