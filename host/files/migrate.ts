// A format's version is one more than the number of its migrations, so raising the one takes writing the other.
import type { ErrorCode } from "../base/error.ts";
import { placeIn } from "../base/refusal.ts";
import { checkVersion } from "./validate.ts";

/** Makes parsed JSON of one version into that of the next. Nothing in it has been checked yet, and it is not changed. */
export type Migration = (older: Record<string, unknown>) => Record<string, unknown>;

/** Entry n - 1 turns version n into version n + 1. */
export type Migrations = readonly Migration[];

export const newestVersion = (migrations: Migrations): number => migrations.length + 1;

/** Brings parsed JSON up to the newest version, one version at a time. A later version is refused as `NEWER_VERSION`. */
export function migrate(
  json: Record<string, unknown>,
  migrations: Migrations,
  file: string,
  code: ErrorCode,
): Record<string, unknown> {
  const newest = newestVersion(migrations);
  const version = checkVersion(json.version, newest, placeIn(file, ["version"]), code);
  return { ...migrations.slice(version - 1).reduce((older, step) => step(older), json), version: newest };
}
