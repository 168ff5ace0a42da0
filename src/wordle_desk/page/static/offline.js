// Over https, keep what this visit has loaded, so that the next needs no connection.

import { loaded } from "./site.js";

export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("worker.js");
    const home = new URL(".", location.href).href;
    const linked = [...document.querySelectorAll("link")].map(({ href }) => href);
    const cache = await caches.open(home);
    for (const address of [home, ...linked, ...loaded()])
      if (!(await cache.match(address))) await cache.add(address).catch(() => null);
  } catch {
    // Plain http has no service workers, and some browsers refuse them. The game plays all the same.
  }
}
