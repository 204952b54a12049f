// The shared pieces that make every screen look alike.
export * from "./dialog.ts";
export * from "./facts.ts";
export * from "./page.ts";
export * from "./prompts.ts";
export * from "./toast.ts";
