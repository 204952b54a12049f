import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

function firstStepOn(version: string) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions,"node",{value:"${version}"})`;
  return spawnSync(process.execPath, ["--import", pretend, "scripts/install-missing.mjs"], { encoding: "utf8" });
}

it.each(["18.20.4", "20.18.3", "21.7.3", "22.11.0"])("Node %s is told what is needed", (version) => {
  const needed = `Shardwake needs Node 20.19.0 or a later 20, or 22.12.0 or later. This is Node ${version}.`;
  expect(firstStepOn(version)).toMatchObject({ status: 1, stderr: expect.stringContaining(needed) });
});

it.each(["20.19.0", "22.12.0", "24.0.0"])("Node %s may go on", (version) => {
  expect(firstStepOn(version).status).toBe(0);
});

it("`engines` is the range of Vite, which asks the most of all that `npm start` runs", () => {
  const enginesIn = (folder: string): unknown => JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).engines;
  expect(enginesIn(".")).toEqual(enginesIn("node_modules/vite"));
});
