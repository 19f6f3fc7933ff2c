// Keeps a copy of the whole site, so that the game opens at once, and offline.
// `scripts/web` fills in the build's name and its files.

const BUILD = "$build";
const FILES = "$files".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
/** Several sites may share a host, and with it the caches. */
const OURS = `teahouse ${site} `;

async function install() {
  const cache = await caches.open(OURS + BUILD);
  const pages = ["./", "manifest.webmanifest"].map((url) => new Request(url, { cache: "reload" }));
  await cache.addAll([...pages, ...FILES.map((file) => `${BUILD}/${file}`)]);
  // While the site is being replaced, its page may still be the last build's.
  if (!(await (await cache.match("./"))?.text())?.includes(BUILD)) throw new Error("mixed builds");
  await worker.skipWaiting();
}

async function activate() {
  // A game that is open goes on with the build that it began with.
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS));
  const older = others.filter((name) => name !== OURS + BUILD).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
  for (const page of await worker.clients.matchAll()) page.postMessage(`${site}${BUILD}/`);
}

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  const options = { ignoreVary: true };
  const newest = await caches.match(path, { ...options, cacheName: OURS + BUILD });
  return newest ?? (await caches.match(path, options)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
