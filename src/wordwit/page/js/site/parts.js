// The parts in which Python and the word lists come. Each is fetched once, and kept.

/** Why a request has no reply. `transport.js` has a sentence for each `reason`. */
export class Trouble extends Error {
  constructor(reason, part = null) {
    super(reason);
    Object.assign(this, { reason, part });
  }
}

/** A part is gzipped here, since a simple host would not do it. */
export async function download(build, name) {
  const { url, integrity } = build.parts[name];
  let response = await recall(url);
  if (!response) {
    response = await fetch(url, { integrity }).catch(() => null);
    if (!response?.ok) throw new Trouble("not-here", name);
    keep(build, url, response.clone());
  }
  return new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The paths and contents in a part: a line of JSON with their sizes, then each file in turn. */
export async function filesOf(build, name) {
  const bytes = new Uint8Array(await download(build, name));
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(sizes).map(([path, size]) => [path, bytes.subarray(end, (end += size))]);
}

// There is no cache over plain HTTP, and it may be forbidden or full. The site works without one.

export async function recall(url) {
  return globalThis.caches?.match(url).catch(() => null);
}

export async function discard(build, url) {
  await globalThis.caches
    ?.open(build.cache)
    .then((cache) => cache.delete(url))
    .catch(() => {});
}

export async function keep(build, url, response) {
  const opening = globalThis.caches?.open(build.cache);
  await opening?.then((cache) => cache.put(url, response)).catch(() => {});
}
