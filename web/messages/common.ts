// Words that mean the same on every screen.
import { messages } from "../language/current.ts";

export const COMMON = messages("common", {
  back: "BACK",
  backName: "Back",
  cancel: "CANCEL",
  ok: "OK",
  select: "SELECT",
  controls: "Controls",
  gold: "{gold, number} gold",
});
