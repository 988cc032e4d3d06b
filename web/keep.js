// Has the browser keep the game for offline play, or forget the copy of an earlier build that was kept.

async function keepOffline(site) {
  const worker = new URL("offline.js", site.base).href;
  try {
    if (site.offline) {
      const registration = await navigator.serviceWorker.register(worker);
      registration.update().catch(() => {}); // it fails while there is no network
      return;
    }
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.active?.scriptURL !== worker) return;
    const names = (await caches.keys()).filter((name) => name.startsWith(`gocos ${registration.scope} `));
    if (names.length > 0) await Promise.all([registration.unregister(), ...names.map((name) => caches.delete(name))]);
  } catch (error) {
    // Plain HTTP, a sandboxed frame and some private windows have no workers. The game runs all the same.
    if (site.offline) console.warn("The game is not kept for offline play.", error);
  }
}
