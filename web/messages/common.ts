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
  plus: "+{amount}",
  change: "{before} → {after}",
  figure: "{name} {value}",
  seconds: "{seconds, number} s",
  export: "EXPORT",
  done: "DONE",
  stop: "STOP",
  progress: "Progress",
  notices: "Notices",
  pilotTag: "P{pilot, number}",
  close: "CLOSE",
  nextTab: "NEXT TAB",
  soundHint: "For sound, press a key or click once.",
  prompt: "{key}: {action}",
});
