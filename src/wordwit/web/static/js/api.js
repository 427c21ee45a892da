import { _ } from "./i18n.js";

/** The server's `error` object, or one like it when there was no reply. */
export class Refusal extends Error {
  constructor(error) {
    super(error.message);
    Object.assign(this, error);
  }
}

export function get(path, query = {}, signal = undefined) {
  return call(path, query, { signal });
}

export function post(path, body = {}, signal = undefined) {
  const headers = { "Content-Type": "application/json" };
  const content = body instanceof Blob ? body : JSON.stringify(body);
  return call(path, {}, { method: "POST", headers, body: content, signal });
}

async function call(path, query, options) {
  const given = Object.entries(query).filter(([, value]) => value);
  const search = new URLSearchParams([["ui_lang", document.documentElement.lang], ...given]);
  let reply;
  try {
    reply = await (await fetch(`/api/${path}?${search}`, options)).json();
  } catch {
    if (options.signal?.aborted) throw new Refusal({ code: "abandoned", message: "" });
    const message = _("The server does not answer. Start “wordwit serve”, then try again.");
    throw new Refusal({ code: "no-reply", message });
  }
  if (reply.error) throw new Refusal(reply.error);
  return reply;
}
