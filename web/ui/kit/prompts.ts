import type { Action, PromptControl } from "../../input/intents.ts";
import { COMMON } from "../../messages/common.ts";
import type { Environment } from "../screen.ts";
import { type Child, type Prompt, row, type Widget } from "../widgets.ts";

export type Hint = readonly [control: PromptControl, label: string];

const DIRECTIONAL: readonly PromptControl[] = ["up", "down", "left", "right", "horizontal", "vertical", "move"];
const isAction = (control: PromptControl): control is Action => !DIRECTIONAL.includes(control);

/** The prompt for a control on the device in use, or nothing when the device lacks it. */
export function prompt(
  env: Environment,
  [control, label]: Hint,
  props: Pick<Prompt, "lit" | "tone"> = {},
): Prompt | undefined {
  const glyph = env.device.glyphs[control];
  if (!glyph) return undefined;
  return {
    type: "prompt",
    id: `prompt:${control}`,
    glyph,
    label,
    action: isAction(control) ? control : undefined,
    ...props,
  };
}

/** A centred line of prompts. Touch and a TV cursor have no keys, so they get none. */
export function promptRow(env: Environment, ...hints: (Hint | false)[]): Widget | undefined {
  if (env.device.kind === "touch") return undefined;
  return promptLine(...hints.map((hint) => hint && prompt(env, hint)));
}

export function promptLine(...prompts: Child[]): Widget | undefined {
  if (!prompts.some(Boolean)) return undefined;
  return row({ gap: 6, wrap: true, justify: "center", role: "group", name: COMMON.controls() }, ...prompts);
}

/** Whether a screen on which confirm has a meaning needs a button to pause by. */
export const needsPauseButton = ({ device }: Environment): boolean =>
  ["touch", "remote", "cursor"].includes(device.kind);
