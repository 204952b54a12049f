const TV_AGENTS =
  /smart-?tv|tizen.+\btv\b|web0s|netcast|hbbtv|appletv|apple tv|tvos|android ?tv|google ?tv|bravia|\baft[a-z]|crkey|roku|vidaa|viera|xbox|playstation/i;

/** Whether the page runs on a TV or a console, by what its browser calls itself. A TV shell is one too. */
export function detectTv(userAgent = navigator.userAgent, hasShell = "shardwakeShell" in window): boolean {
  return hasShell || TV_AGENTS.test(userAgent);
}
