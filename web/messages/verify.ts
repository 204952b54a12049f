import { messages } from "../language/current.ts";

export const VERIFY = messages("verify", {
  pass: "PASS",
  fail: "FAIL",
  notRun: "NOT RUN",
  running: "RUNNING",
  build: "{build} BUILD",
  agree: "{passed, number} of {pins, plural, one {# pin agrees} other {# pins agree}}",
  pinFailed: "{pin}: {cause}",
  rulesVersion: "RULES VERSION {version, number}",
  name: "Verify",
  title: "VERIFY",
  verdicts: "Verdicts",
  about: "Recorded runs must end in the same bits here as everywhere else.",
  unknownBrowser: "An unknown browser",
  browserOn: "{browser} on {system}",
});
