import { VERIFY } from "../../messages/verify.ts";
import { readUserAgent } from "./user-agent.ts";

/** Such as `Chromium 79 on webOS`. */
export function browserName(userAgent: string): string {
  const { browser = VERIFY.unknownBrowser(), system } = readUserAgent(userAgent);
  return system ? VERIFY.browserOn({ browser, system }) : browser;
}
