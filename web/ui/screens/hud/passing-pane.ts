/** The frame of a part of the HUD that comes and goes in flight. */
export const PASSING_PANE = { surface: "glass", enter: { effect: "pop" }, fadesOut: true } as const;
