// Runs inside the page, in any browser: plays from the title through a pick, by the keyboard alone.
(async () => {
  const until = async (what, found) => {
    for (;;) {
      const cause = document.querySelector("#splash-cause").textContent;
      if (cause) throw new Error(`Waiting for ${what}, the page failed: ${cause}`);
      if (await found()) return;
      await new Promise(requestAnimationFrame);
    }
  };
  const screen = (name) => until(name, () => document.querySelector(`[role="region"][aria-label="${name}"]`));
  const key = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const press = (code) => ["keydown", "keyup"].forEach((type) => key(type, code));

  await screen("Title");
  press("Enter");
  await screen("HUD");
  const run = window.shardwake;
  await run.dev.setInvulnerable(true);
  key("keydown", "ArrowRight");
  await until("the ship to move", async () => (await run.pilot(0)).x > 40);
  key("keyup", "ArrowRight");

  await run.dev.grantXp((await run.pilot(0)).xpToNext);
  await until("the cards", () => document.querySelector('[data-id^="card:"]:not([aria-busy])'));
  press("Enter");
  await until("the pick", async () => (await run.pilot(0)).taken.length === 1);
  // The checksum and the replay must be of the same tick.
  await run.pause();
  const { core, thread } = document.documentElement.dataset;
  return JSON.stringify({ core, thread, checksum: await run.fullChecksum(), replay: await run.replay() });
})();
