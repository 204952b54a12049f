import { messages } from "../language/current.ts";

export const UPDATE = messages("update", {
  missingPart: "Part of the game did not load",
  missingPartWhy: "The game may have been updated since this page was opened, or the connection is down.",
  reload: "RELOAD",
  update: "UPDATE",
  fetching: "Fetching the newest version…",
});
