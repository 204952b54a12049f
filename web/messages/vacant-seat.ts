import { messages } from "../language/current.ts";

export const VACANT_SEAT = messages("vacant-seat", {
  pilotGone: "Pilot {pilot, number} has no controller",
  name: "No controller",
  takeOver: "TAKE OVER",
  gone: "Your controller is gone",
  about: "The run is paused. Any free pad, keyboard, mouse or touch screen can take over.",
  drop: "DROP PILOT",
});
