// The comparison with release 1 as tables, and what it is meant to show.
import { target, type Target } from "../host/bench/targets.ts";
import type { Table } from "../host/node/cli/html-report.ts";
import type { ReleaseComparison, TickComparison } from "./against-release.ts";

const LEAST_SPEEDUP = { simd: 1.5, scalar: 1.4, survival: 1.5 };

const nameOf = ({ build, enemies }: TickComparison): string => `${build} tick at ${enemies.toLocaleString("en-US")}`;
const speedupOf = ([released, own]: [number, number]): number => released / own;

/** Of the rulesets, the less flattering one counts. */
export function releaseTargets({ ticks, survivalUsPerTick, evenness }: ReleaseComparison): Target[] {
  const [released, own] = evenness;
  const tickTargets = [...new Map(ticks.map((tick) => [nameOf(tick), tick.build]))].map(([name, build]) => {
    const speedups = ticks.filter((tick) => nameOf(tick) === name).map(({ nsPerEnemy }) => speedupOf(nsPerEnemy));
    return target(`Against release 1: ${name}`, Math.min(...speedups), { least: LEAST_SPEEDUP[build] });
  });
  return [
    ...tickTargets,
    target("Against release 1: a Survival run", speedupOf(survivalUsPerTick), { least: LEAST_SPEEDUP.survival }),
    target("Against release 1: nearest neighbour, 5th percentile", own.nearestPx[1] / released.nearestPx[1], {
      least: 1,
    }),
    target("Against release 1: jitter", own.jitterPx / released.jitterPx, { most: 1 }),
  ];
}

export function releaseTables({ ticks, survivalUsPerTick, evenness }: ReleaseComparison): Table[] {
  const row = (name: string, costs: [number, number]): string[] => [
    name,
    ...costs.map((cost) => cost.toFixed(1)),
    speedupOf(costs).toFixed(2),
  ];
  return [
    {
      title: "Against release 1, on its bible",
      rows: [
        ["", "release 1", "this", "times as fast"],
        ...ticks.map((tick) => row(`${nameOf(tick)}, ${tick.ruleset}, ns/enemy`, tick.nsPerEnemy)),
        row("Survival through the package, us/tick", survivalUsPerTick),
      ],
    },
    {
      title: "The crowd, px",
      rows: [
        ["", "nearest, 1%", "5%", "median", "jitter"],
        ...evenness.map(({ nearestPx, jitterPx }, index) => [
          index === 0 ? "release 1" : "this",
          ...[...nearestPx, jitterPx].map((px) => px.toFixed(2)),
        ]),
      ],
    },
  ];
}
