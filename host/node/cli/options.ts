// Options that several commands share.
import { InvalidArgumentError, Option } from "commander";
import { MAX_DEPTHS } from "../../../assembly/abi.ts";
import { RULESETS } from "../../content/layout/parts.ts";
import { BUILDS } from "../../core.ts";

/** A parser for an option's value. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Allowed: a whole number from ${min} to ${max}.`);
  };
}

function hostName(text: string): string {
  // Node would take an empty name to mean every interface.
  if (text.trim() === "") throw new InvalidArgumentError("Allowed: a host name or an address.");
  return text;
}

export const buildOption = (): Option => new Option("--build <build>", "which build of the core").choices(BUILDS);

export const rulesetOption = (): Option => new Option("--ruleset <ruleset>", "how weapons grow").choices(RULESETS);

export const shipOption = (): Option => new Option("--ship <ship>", "a ship's id; the first by default");

export const mapOption = (): Option => new Option("--map <map>", "a map's id; the first by default");

export const depthOption = (): Option =>
  new Option("--depth <number>", "how many of the depths' rules are in force; 0 by default").argParser(
    wholeNumber(0, MAX_DEPTHS),
  );

export const portOption = (usual: number): Option =>
  new Option("--port <number>", `the port (default: ${usual}); 0 takes any free one`).argParser(wholeNumber(0, 65535));

export const hostOption = (): Option =>
  new Option("--host <host>", "the address to listen on; 0.0.0.0 opens it to the LAN")
    .argParser(hostName)
    .default("127.0.0.1");
