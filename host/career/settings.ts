import { z } from "zod";

export const TEXT_SCALES = [1, 1.15, 1.3] as const;
export const QUALITIES = ["auto", "high", "medium", "low"] as const;
export const TV_MODES = ["auto", "on", "off"] as const;
export const MIN_OWN_EFFECT_OPACITY = 0.2;

const fraction = z.number().min(0).max(1);
const actionName = z.string().regex(/^[a-z][a-zA-Z]{0,31}$/);
const keyCode = z.string().min(1).max(32);

/** A browser's name for a pad is cut to this length. */
export const MAX_PAD_NAME = 128;
export const MAX_PAD_LAYOUTS = 16;

const padIndex = z.int().min(0).max(255);
const padSourceSchema = z.union([
  z.strictObject({ button: padIndex }),
  z.strictObject({ axis: padIndex, sign: z.literal([1, -1]) }),
  z.strictObject({ hat: padIndex, toward: z.enum(["up", "down", "left", "right"]) }),
]);
const padLayoutSchema = z.strictObject({
  name: z.string().max(MAX_PAD_NAME),
  layout: z.record(actionName, padSourceSchema),
});

/** A button, one way of an axis, or one direction of a hat, in the browser's own numbering. */
export type PadSource = z.output<typeof padSourceSchema>;
export type StoredPadLayout = z.output<typeof padLayoutSchema>;

/** Every setting has a default, so a save from before a setting existed still opens. */
export const settingsSchema = z.strictObject({
  /** A BCP 47 tag. `auto`, or a tag that the game lacks, follows the browser. */
  language: z.string().min(1).max(35).default("auto"),
  masterVolume: fraction.default(0.8),
  musicVolume: fraction.default(0.7),
  effectsVolume: fraction.default(1),
  /** How solid the pilots' own shots and fields are drawn. */
  ownEffectOpacity: fraction.min(MIN_OWN_EFFECT_OPACITY).default(1),
  shake: fraction.default(1),
  rumble: z.boolean().default(true),
  damageNumbers: z.boolean().default(true),
  reducedFlashing: z.boolean().default(false),
  reducedMotion: z.boolean().default(false),
  textScale: z.literal(TEXT_SCALES).default(1),
  /** The player's own skip window. Null follows `LevelUpPanel.SKIP_CONFIRM_S`. */
  skipConfirmS: z.number().min(0.3).max(5).nullable().default(null),
  /** The local value of `VisualLook.glass_ui`. */
  glassUi: z.boolean().default(true),
  quality: z.enum(QUALITIES).default("auto"),
  tvMode: z.enum(TV_MODES).default("auto"),
  /** Whether queued telemetry may leave the device. */
  telemetry: z.boolean().default(false),
  /** Remapped actions only: the `KeyboardEvent.code` that replaces each one's usual keys. */
  keys: z.record(actionName, keyCode).default({}),
  /** What is printed on the keys that were bound, by `KeyboardEvent.code`. */
  keyLabels: z.record(keyCode, z.string().length(1)).default({}),
  /** Remapped actions only: the index of the pad button that replaces each one's usual buttons. */
  padButtons: z.record(actionName, z.int().min(0).max(63)).default({}),
  /** The pads that were set up by pressing, by the browser's name for each, the latest last. */
  padLayouts: z.array(padLayoutSchema).max(MAX_PAD_LAYOUTS).default([]),
});

export type Settings = Readonly<z.output<typeof settingsSchema>>;

export const DEFAULT_SETTINGS: Settings = settingsSchema.parse({});
