// Release 1 did not cache its online part, so a cached release-1 page asks the server for it by this name.
// It could not play with this relay. This takes the part's place, and brings the page up to date.
async function update() {
  // It is served as written, and Chromium 79 has no `?.`.
  const registration = navigator.serviceWorker && (await navigator.serviceWorker.getRegistration());
  if (registration) await registration.update();
  const worker = registration && (registration.installing || registration.waiting);
  while (worker && worker.state !== "activated") {
    if (worker.state === "redundant") throw new Error("Online play needs the new version, which did not download.");
    if (worker.state === "installed") worker.postMessage({ type: "SKIP_WAITING" });
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  }
  location.reload();
  await new Promise(() => undefined);
}

export { update as joinByLink, update as openOnline };
