import { messages } from "../language/current.ts";

export const REPLAY_VIEWER = messages("replay-viewer", {
  progress: "LV {level, number} · {kills, plural, one {# KILL} other {# KILLS}}",
  length: "{time} long",
  took: "Took {card}",
  speedName: "Speed {speed, number}×",
  speed: "{speed, number}×",
  rewind: "Back {seconds, plural, one {# second} other {# seconds}}",
  forward: "Forward {seconds, plural, one {# second} other {# seconds}}",
  differs:
    "{more, plural, =0 {Playback differs from the recording at {time} (tick {tick}).} one {Playback differs from the recording at {time} (tick {tick}), and in # more place.} other {Playback differs from the recording at {time} (tick {tick}), and in # more places.}}",
  name: "Replay",
  title: "REPLAY",
  again: "Watch again",
  play: "Play",
  pause: "Pause",
  position: "Position",
  export: "Export",
});
