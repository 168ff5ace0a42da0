// The service worker. It asks the host first, so that an update shows at once, and else answers with what it kept.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PATIENCE = 2500; // milliseconds
let isSlow = false; // then the rest of this visit does not wait for each file in turn

/** @param {Request} request */
async function answer(request) {
  const { scope } = worker.registration;
  const cache = await caches.open(scope);
  const isThePage = request.mode === "navigate";
  const key = isThePage ? scope : request.url;
  const kept = await cache.match(key);
  if (isThePage) isSlow = false;
  if (kept && isSlow) return kept;
  const asked = fetch(key, { cache: "no-cache" }).then(async (reply) => {
    if (!reply.ok) return kept ?? reply;
    await cache.put(key, reply.clone()).catch(() => null);
    return reply;
  });
  if (!kept) return asked;
  const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE, null));
  const reply = await Promise.race([asked.catch(() => null), waited]);
  isSlow ||= !reply;
  return reply ?? kept;
}

/** @param {Request} request  whether it is for a part of this site, and not another page in its folder */
function isOurs({ method, mode, url }) {
  const path = url.startsWith(worker.registration.scope) ? url.slice(worker.registration.scope.length) : null;
  return method === "GET" && path !== null && (mode !== "navigate" || /^(index\.html)?([?#]|$)/.test(path));
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (isOurs(event.request)) event.respondWith(answer(event.request));
});
