// The service worker of a build for offline play. The tool puts "build" before it, with the
// version and a digest of each file. A player with a network always gets the latest page.

const scope = registration.scope;
const cachePrefix = `gocos ${scope} `, cacheName = cachePrefix + build.version;
const addressOf = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), scope).href;
const patience = 4000; // milliseconds to wait for a slow network when there is a stored copy

// store fails for a file of another build, as during an upload. The browser then goes on with the
// worker that it has, and tries this one again at the next visit.
async function store(cache, name) {
  let integrity = build.digests[name];
  if (name === "game.wasm.gz") integrity += ` ${build.digests["game.wasm"]}`; // as a server may have it unpacked
  if (name.endsWith(".html")) integrity = ""; // hosts add scripts of their own to pages
  const response = await fetch(`${addressOf(name)}?v=${build.version}`, { cache: "no-cache", integrity });
  if (!response.ok || (name === "index.html" && !(await response.clone().text()).includes(build.version))) {
    throw new Error(`${name} is missing, or not of version ${build.version}`);
  }
  // A copy has no record of a redirect, which would make it unfit to be a page.
  await cache.put(addressOf(name), new Response(response.body, { headers: response.headers }));
}

async function install() {
  const cache = await caches.open(cacheName);
  const names = Object.keys(build.digests).filter((name) => !name.match(/^game\.wasm(\.gz)?$/));
  // It keeps the one form of the program that the page will ask for.
  const storePlain = () => store(cache, "game.wasm");
  await (globalThis.DecompressionStream ? store(cache, "game.wasm.gz").catch(storePlain) : storePlain());
  const lanes = Array.from({ length: 6 }, async () => {
    while (names.length > 0) await store(cache, names.pop());
  });
  await Promise.all(lanes);
  await skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

// An address with this build's version is answered from the cache, and one without from the
// network if that is quick.
async function answer(request, name, isVersioned) {
  const stored = await caches.match(addressOf(name), { cacheName, ignoreVary: true });
  // A failed answer for game.wasm.gz has the page ask for game.wasm, which is then the one stored.
  if (!stored) return fetch(request).catch(() => new Response(null, { status: 503 }));
  if (isVersioned) return stored;
  const fresh = fetch(request, { cache: "no-cache" }).then((response) => response.status < 500 ? response : stored, () => stored);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patience, stored))]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = decodeURIComponent(request.url.slice(scope.length).split(/[?#]/)[0]) || "index.html";
  const version = request.mode === "navigate" ? null : new URL(request.url).searchParams.get("v");
  // The files of another build, and whatever else is on the server, are left to the browser.
  if (Object.hasOwn(build.digests, name) && (version === null || version === build.version)) {
    event.respondWith(answer(request, name, version !== null));
  }
});
