// The service worker. It answers with one whole release: a newer one takes over only when all of it has arrived.
// Each file is checked against its digest, since a host that is down may answer with a page of its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** @type {{name: string, needed: string[], digests: Record<string, string>}} `wordle page` fills this in */
const release = JSON.parse('"RELEASE"');
const { scope } = worker.registration;
const [OURS, PAGE] = [`${scope}#${release.name}`, "index.html"];

/** @type {(name: string, reply: Response) => Promise<boolean>} */
async function isOfThisRelease(name, reply) {
  if (name === PAGE) return (await reply.text()).includes(release.name); // some hosts add to it
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.arrayBuffer()));
  const inHex = [...digest].map((byte) => byte.toString(16).padStart(2, "0"));
  return inHex.join("").startsWith(release.digests[name]);
}

/** @param {string} name  a file of the release, which is kept from now on. It fails if the host has another */
async function fileOf(name) {
  const cache = await caches.open(OURS);
  const kept = await cache.match(scope + name);
  if (kept) return kept;
  const reply = await fetch(name === PAGE ? scope : scope + name, { cache: "no-cache" });
  if (!reply.ok || !(await isOfThisRelease(name, reply.clone()))) throw new Error(`${name} is not of this release`);
  await cache.put(scope + name, reply.clone()).catch(() => null);
  return reply;
}

const olderCaches = async () => (await caches.keys()).filter((key) => key !== OURS && key.split("#")[0] === scope);

/** What the player has used so far has to work offline in this release too. */
async function install() {
  const used = await Promise.all((await olderCaches()).map(async (key) => (await caches.open(key)).keys()));
  const names = used.flat().map(({ url }) => url.slice(scope.length));
  await Promise.all([...new Set([...release.needed, ...names.filter(isOurs)])].map(fileOf));
  await worker.skipWaiting();
}

async function activate() {
  await Promise.all((await olderCaches()).map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** @param {string} name */
const isOurs = (name) => Object.hasOwn(release.digests, name);

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) =>
  event.waitUntil(Promise.allSettled(event.data.filter(isOurs).map(fileOf))),
);
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const name = url.startsWith(scope) && (url.slice(scope.length).split(/[?#]/)[0] || PAGE);
  if (method !== "GET" || !name || !isOurs(name)) return;
  // If the browser has dropped the page itself, the host's is better than none.
  event.respondWith(name.startsWith("data/") ? fileOf(name) : fileOf(name).catch(() => fetch(event.request)));
});
