import { messages } from "../language/current.ts";

export const BENCH = messages("bench", {
  result: "{build}, {enemies, number}",
  nanoseconds: "{ns, number, integer} ns",
  enemies: "{enemies, plural, one {# enemy} other {# enemies}}",
  about: "The whole tick in Swarm. The game needs {ticks, number} a second.",
  name: "Benchmark",
  title: "BENCHMARK",
  ticks: "Ticks a second",
  perEnemy: "Per enemy",
  spread: "Spread",
  starting: "Starting",
  results: "Results",
  measuring: "Measuring {enemies, plural, one {# enemy} other {# enemies}}",
  stopped: "Stopped: {cause}",
  finished: "Finished",
});
