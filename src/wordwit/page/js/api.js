// Calling the server. Addresses are relative, since a proxy may put the site under any path.

import { _ } from "./i18n.js";

/** What answers the page. A static site puts its own in the server's place: see `site/main.js`. */
export const host = {
  send: (address, options) => fetch(address, options),
  patienceMs: 20_000,
  isStarting: () => false,
  waitingText: () => _("Waiting for the server…"),
  deviceCard: null,
};

/** The server's `error` object, or one like it. A `passing` one may go if it is tried again. */
export class Refusal extends Error {
  constructor(error) {
    super(error.message);
    Object.assign(this, error);
  }
}

export function get(path, query = {}, signal = undefined) {
  return call(path, query, { signal }).then(JSON.parse);
}

/** The reply as it was written, for keeping: a seed may have more digits than a number holds. */
export async function getFile(path, signal = undefined) {
  return new Blob([await call(path, {}, { signal })], { type: "application/json" });
}

export function post(path, body = {}, signal = undefined) {
  const headers = { "Content-Type": "application/json" };
  const content = body instanceof Blob ? body : JSON.stringify(body);
  return call(path, {}, { method: "POST", headers, body: content, signal }).then(JSON.parse);
}

/** A file as a field of a request. */
export async function base64(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** For a request that should be quick: on a dead connection, the browser would wait for minutes. */
export function impatient(signal) {
  return host.patienceMs ? AbortSignal.any([signal, AbortSignal.timeout(host.patienceMs)]) : signal;
}

/** Whether `address` can be reached only from the computer that serves it. */
export function isLocal(address = location) {
  return /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname);
}

async function call(path, query, options) {
  const fields = Object.entries({ ui_lang: document.documentElement.lang, ...query });
  const search = new URLSearchParams(fields.filter(([, value]) => value));
  const response = await host.send(`api/${path}?${search}`, options).catch(() => null);
  const text = await response?.text().catch(() => null);
  const reply = await Promise.resolve(text)
    .then(JSON.parse)
    .catch(() => null);
  const timedOut = options.signal?.reason?.name === "TimeoutError";
  if (options.signal?.aborted && !timedOut) throw new Refusal({ code: "abandoned", message: "" });
  if (!reply) throw new Refusal({ code: "no-reply", message: silence(), passing: true });
  const passing = response.status === 429 || response.status >= 500;
  if (reply.error) throw new Refusal({ ...reply.error, passing });
  return text;
}

function silence() {
  return isLocal()
    ? _("The server does not answer. Start “wordwit serve”, then try again.")
    : _("The server does not answer. Check your connection, then try again.");
}
