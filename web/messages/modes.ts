import { messages } from "../language/current.ts";

export const MODES = messages("modes", {
  name: "Modes",
  title: "MODES",
});
