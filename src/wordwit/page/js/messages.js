// Telling the player something: in passing, for good, or only through a screen reader.

import { get } from "./api.js";
import { fill, h, paragraphs } from "./dom.js";
import { _ } from "./i18n.js";

const TOAST_MS = 4000;
const POLL_MS = 700;
const SPOKEN_KEPT = 20;
let toastTimer;

export function toast(text) {
  const place = document.getElementById("toast");
  fill(place, h("p", {}, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(place), TOAST_MS);
}

export function speak(...lines) {
  const log = document.getElementById("spoken");
  log.append(h("p", {}, lines.flat().filter(Boolean).join(" ")));
  if (log.children.length > SPOKEN_KEPT) log.firstChild.remove();
}

/** Trouble with the saved games, which stays in view. */
export function showNotices(notices) {
  const place = document.getElementById("notices");
  if (place.textContent !== notices.join("")) fill(place, paragraphs(notices));
}

export function problem(error) {
  return h("p.problem", { role: "alert" }, error.message);
}

/** The sign of a wait for the server. */
export function loading(text = _("Waiting for the server…")) {
  return h("p.waiting", { role: "status" }, h("span.spinner"), h("span", {}, text));
}

/** Stands in for the solver's answer. While it is on the page, it watches for a first compile. */
export function waiting() {
  const element = loading(_("Thinking…"));
  const text = element.lastChild;
  const poll = async () => {
    if (!element.isConnected) return;
    const status = await get("status").catch(() => ({}));
    if (!status.compiling) return setTimeout(poll, POLL_MS);
    fill(text, _("Getting the solver ready. This takes a little while, but only the first time."));
  };
  setTimeout(poll, POLL_MS);
  return element;
}
