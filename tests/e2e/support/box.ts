import type { Locator } from "@playwright/test";

export type Box = NonNullable<Awaited<ReturnType<Locator["boundingBox"]>>>;

/** Where a widget lies. A new layout can replace its element between finding and measuring it, so this tries again. */
export async function boxOf(target: Locator): Promise<Box> {
  for (;;) {
    await target.waitFor();
    const box = await target.boundingBox();
    if (box) return box;
  }
}
