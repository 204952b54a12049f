// What the run asks for: the objective, the boss, and a lesson's text.
import type { Bible } from "../../../../host/content/schema.ts";
import type { ObjectiveKind } from "../../../../host/run/api.ts";
import { clock, percent, upper } from "../../../language/format.ts";
import { HUD } from "../../../messages/hud.ts";
import type { RunState } from "../../../worker/protocol.ts";
import { prompt, promptLine } from "../../kit/index.ts";
import { rowOf, stagesOf } from "../../game/names.ts";
import type { Environment } from "../../screen.ts";
import { bar, type Child, column, icon, row, text, type Tone, type Widget } from "../../widgets.ts";
import { PASSING_PANE } from "./passing-pane.ts";
import { coarse } from "./pilots.ts";

const GOALS: Readonly<Record<ObjectiveKind, () => string>> = {
  survive: HUD.survive,
  kill: HUD.kill,
  collect: HUD.collect,
  level: HUD.levelUp,
  travel: HUD.travel,
  hold: HUD.hold,
  react: HUD.react,
  hunt: HUD.hunt,
  boss: HUD.boss,
};
/** A run opens by showing how to steer, for this long. */
const HINT_TICKS = 240;

function gauge(id: string, key: string, label: string, value: string, share: number, tone: Tone): Widget {
  return column(
    { ...PASSING_PANE, id, name: label, tone, pad: [5, 12], gap: 3, width: 330 },
    row(
      { gap: 7 },
      icon(key, { size: 16, tone }),
      text(label, { style: "label", grow: 1 }),
      text(value, { style: "label", tone }),
    ),
    bar(coarse(share), { name: label, tone, height: tone === "danger" ? 9 : 5 }),
  );
}

export function bossBar(bible: Bible, { info: { boss } }: RunState): Child {
  if (!boss) return undefined;
  const { name } = rowOf(bible.enemies, boss.id);
  return gauge("boss", "skull", upper(name), percent(Math.ceil(boss.health * 100) / 100), boss.health, "danger");
}

/** A run of one stage only has to be survived, which its clock already says. */
export function objective(bible: Bible, { setup, info }: RunState): Child {
  const { kind, done, goal } = info.objective;
  if (info.breach || kind === "boss" || (kind === "survive" && stagesOf(bible, setup.mode).length === 1))
    return undefined;
  const timed = kind === "survive" || kind === "hold";
  const progress = timed ? clock(goal - done) : HUD.progress({ done, goal });
  return gauge(`objective:${info.stage}`, "target", GOALS[kind](), progress, goal > 0 ? done / goal : 1, "accent");
}

function steeringHint(env: Environment): Child {
  const { kind } = env.device;
  const say = (words: string): Widget => text(words, { style: "label", align: "center" });
  if (kind === "touch") return say(HUD.steerByTouch());
  if (kind === "mouse" || kind === "cursor") return say(HUD.steerByPointer());
  return promptLine(prompt(env, ["move", HUD.steer()]), prompt(env, ["pause", HUD.pause()]));
}

/** How to get a downed pilot flying again. Online, the player's own plight comes before another's. */
export function rescue(bible: Bible, { pilots, source, status }: RunState): Child {
  const downed = pilots.filter(({ hp }) => hp <= 0);
  const isOwn = source.kind === "online" && downed.some(({ seat }) => seat === source.seat);
  const [first] = downed;
  if (!first || status !== "running" || source.kind === "replay") return undefined;
  const seconds = bible.rules.revive_s;
  const words = isOwn ? HUD.youAreDown({ seconds }) : HUD.pilotIsDown({ pilot: first.seat + 1, seconds });
  return row(
    { id: "rescue", role: "status", surface: "glass", tone: "warn", pad: [6, 14], gap: 8, maxWidth: 600, island: true },
    icon("warning", { size: 18, tone: "warn" }),
    text(words, { style: "small" }),
  );
}

/** The tutorial's lesson, or in any other run how to steer. */
export function guidance(env: Environment, bible: Bible, { setup, info, tick, source }: RunState): Child {
  const frame = { surface: "glass", maxWidth: 600, enter: { effect: "rise" }, fadesOut: true } as const;
  if (!rowOf(bible.modes, setup.mode).teaches) {
    return (
      tick < HINT_TICKS && source.kind !== "replay" && column({ ...frame, id: "hint", pad: [6, 14] }, steeringHint(env))
    );
  }
  const stages = stagesOf(bible, setup.mode);
  const lesson = rowOf(stages, info.stage);
  const place = stages.indexOf(lesson);
  return column(
    { ...frame, id: `lesson:${lesson.id}`, role: "status", pad: [9, 18], gap: 3 },
    text(HUD.lesson({ lesson: place + 1, lessons: stages.length, name: upper(lesson.name) }), {
      style: "label",
      tone: "accent",
      align: "center",
    }),
    text(lesson.text, { align: "center" }),
    place === 0 && steeringHint(env),
  );
}
