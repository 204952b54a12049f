import { messages } from "../language/current.ts";

export const JOIN = messages("join", {
  title: "Join as pilot {pilot, number}?",
  name: "Join",
  join: "JOIN",
  takeOver: "FLY PILOT 1",
  about: "You get your own ship, XP and build.",
  ship: "Ship",
});
