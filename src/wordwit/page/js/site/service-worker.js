// Keeps a whole build for use without a network. `wordwit site` puts `BUILD` in front of this.
//
// Every file's address holds a hash of its contents, and only `BUILD.index` says which are in use.
// So a build takes over in one step, when it has all its files, and an open tab keeps to its own.

const ROOT = registration.scope;
const FAMILY = `wordwit ${ROOT} `;
const CACHE = FAMILY + BUILD.id;

addEventListener("install", (event) => event.waitUntil(keepAll().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(ROOT.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(new Response(BUILD.index, { headers: { "Content-Type": "text/html" } }));
    event.waitUntil(dropOtherBuilds(event.resultingClientId));
  } else if (/^(page-\w+|parts)\//.test(path)) {
    event.respondWith(kept(request.url).then((response) => response ?? fetch(request)));
  }
});

/** A few at a time and in order, so that the page's own requests are not kept waiting. */
async function keepAll() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(BUILD.files).values();
  const take = async () => {
    for (const [path, integrity] of files) {
      if (await cache.match(path)) continue;
      await cache.put(path, (await kept(path)) ?? (await fetch(path, { integrity })));
    }
  };
  await Promise.all([take(), take(), take()]);
}

function kept(url) {
  return caches.match(url, { ignoreVary: true });
}

/** Not while a tab may be using an older one, or a newer one is on its way. */
async function dropOtherBuilds(opening) {
  const tabs = await clients.matchAll();
  if (tabs.some(({ id }) => id !== opening) || registration.installing || registration.waiting) {
    return;
  }
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}
