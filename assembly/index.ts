// The module's exports. Every function takes and returns i32; a negative result is a negated `Fault`.
import { installDefaultPack } from "./content/bible";

export * from "./generated/exports";
export { STATE_PTR } from "./base/memory";
export { CARD_PTR, COMMAND_PTR, COUNTS_PTR, INPUTS_PTR, SETUP_PTR, SHOP_PTR, TRIAL_PTR } from "./api/mailbox";
export { hashInbox, inbox } from "./api/mailbox";
export * from "./api/content";
export * from "./api/display";
export * from "./api/run";
export * from "./api/queries";
export * from "./api/trials";

/** 1 in the SIMD build, 0 in the scalar one. */
export const IS_SIMD: i32 = ASC_FEATURE_SIMD ? 1 : 0;

installDefaultPack();
