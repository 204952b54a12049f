import { markSeen, type Save } from "./save.ts";

/** Change it along with the What's New screen, and every player is told again. */
const NEWS_ID = "news:maps-and-feats";

export const hasNews = (save: Save): boolean => !save.seen.includes(NEWS_ID);

export const markNewsRead = (save: Save): Save => markSeen(save, NEWS_ID);
