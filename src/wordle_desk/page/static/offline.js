// Over https, a service worker keeps one whole release, so that the next visit needs no connection.

import { loaded } from "./site.js";

// Plain http has no service workers, and some browsers refuse them. The game plays all the same.
const workers = (() => {
  try {
    navigator.serviceWorker.register("worker.js").catch(() => null);
    return navigator.serviceWorker;
  } catch {
    return null;
  }
})();

/** The worker did not see what this visit loaded before it began. */
export async function keepForOffline() {
  (await workers?.ready)?.active?.postMessage(loaded());
}

/** @param {() => unknown} then  called once a newer release has arrived whole */
export function whenUpgraded(then) {
  if (workers?.controller) workers.addEventListener("controllerchange", then);
}
