export const PATIENCE_MS = 180_000;

/** Opens a page, runs a script in it, and gives the text that the script resolves to and a picture of the page. */
export type Visit = (url: string, script: string) => Promise<{ answer: string; png: Uint8Array }>;
