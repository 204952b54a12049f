import { messages } from "../language/current.ts";

export const TUNABLES = messages("tunables", {
  aboutNumber: "{key} · {min, number} to {max, number} · {when}",
  aboutSwitch: "{key} · {when}",
  core: "at once, as a recorded command",
  page: "at once",
  local: "at once, on this device",
  shop: "in the next run",
  name: "Tunables",
  title: "TUNABLES",
  group: "Group",
});
