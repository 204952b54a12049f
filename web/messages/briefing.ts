import { messages } from "../language/current.ts";

export const BRIEFING = messages("briefing", {
  sector: "SECTOR {sector, number} OF {sectors, number}",
  defeat: "Defeat {boss}",
  name: "Briefing",
  progress: "Ascent",
  first: "FIRST",
  next: "THEN",
  engage: "ENGAGE",
  map: "WHERE",
});
