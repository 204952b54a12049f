import { messages } from "../language/current.ts";

export const TITLE = messages("title", {
  suspended: "{mode} {time}",
  logo: "Shardwake",
  name: "Title",
  resume: "CONTINUE",
  play: "PLAY",
  tutorial: "TUTORIAL",
  newHere: "New here?",
  update: "UPDATE",
  updateReady: "A new version is ready",
});
