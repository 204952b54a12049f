// The page's figures as tables, and the targets among them.
import { target, type Target } from "../../host/bench/targets.ts";
import type { Table } from "../../host/node/cli/html-report.ts";
import type { PageFigures } from "../page.ts";
import type { InterfaceFigures } from "./against-release.ts";

const BYTES_PER_MB = 1e6;

export function pageTargets({ frames, survivalDrawCalls, atTvSize, lowQuality }: PageFigures): Target[] {
  const { present, release1 } = atTvSize;
  const drawCalls = Math.max(survivalDrawCalls, ...frames.map(({ mostDrawCalls }) => mostDrawCalls));
  const lowQualityRatio = Math.max(...lowQuality.map(({ presentMs, release1Ms }) => presentMs / release1Ms));
  const [few, many] = frames;
  return [
    target("Main thread, 10,000 against 100", (many?.mainThreadMs ?? NaN) / (few?.mainThreadMs ?? NaN), { most: 2 }),
    target("Most draw calls in a frame", drawCalls, { most: 36 }),
    target("Main thread in flight at 1080p, against release 1", present.flightMs / release1.flightMs, { most: 1.3 }),
    target("Drawing at low quality at 1080p, against release 1", lowQualityRatio, { most: 1 }),
    target("Largest upload for a focus move at 1080p, MB", present.mostMoveBytes / BYTES_PER_MB, { most: 3 }),
  ];
}

export function pageTables({ frames, inputLatency, atTvSize, lowQuality }: PageFigures): Table[] {
  const { present, release1 } = atTvSize;
  const compared = (name: string, key: keyof InterfaceFigures, unit: number): string[] => [
    name,
    ...[present, release1].map((figures) => (figures[key] / unit).toFixed(2)),
  ];
  return [
    {
      title: `The page in Chromium (a key press shows after ${inputLatency.ms.toFixed(0)} ms, in frame ${inputLatency.frames})`,
      rows: [
        ["enemies", "main thread ms/frame", "draw calls"],
        ...frames.map((each) => [
          each.enemies.toLocaleString("en-US"),
          each.mainThreadMs.toFixed(2),
          each.mostDrawCalls,
        ]),
      ],
    },
    {
      title: "The interface in TV mode at 1080p",
      rows: [
        ["", "this build", "release 1"],
        compared("Main thread in flight, ms/frame", "flightMs", 1),
        ...lowQuality.map(({ enemies, presentMs, release1Ms }) => [
          `Drawing ${enemies.toLocaleString("en-US")} enemies at low quality, ms/frame`,
          presentMs.toFixed(2),
          release1Ms.toFixed(2),
        ]),
        compared("Upload for a focus move on the Crystals panel, median MB", "medianMoveBytes", BYTES_PER_MB),
        compared("The largest, MB", "mostMoveBytes", BYTES_PER_MB),
        compared("Left in canvases by a level-up, MB", "leftBytes", BYTES_PER_MB),
      ],
    },
  ];
}
