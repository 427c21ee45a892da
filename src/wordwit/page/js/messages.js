// Telling the player something: in passing, for good, or only through a screen reader.

import { host } from "./api.js";
import { fill, h, paragraphs } from "./dom.js";
import { _ } from "./i18n.js";

const TOAST_MS = 4000;
const LETTER_MS = 70;
const SPOKEN_KEPT = 20;
let toastTimer, lastingNotice;

/** It stays for as long as it takes to read, and as a popover it shows above any dialog. */
export function toast(text) {
  const [place, note] = [document.getElementById("toast"), h("p", { popover: "manual" }, text)];
  fill(place, note);
  note.showPopover();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => fill(place), Math.max(TOAST_MS, text.length * LETTER_MS));
}

export function speak(...lines) {
  const log = document.getElementById("spoken");
  log.append(h("p", {}, lines.flat().filter(Boolean).join(" ")));
  if (log.children.length > SPOKEN_KEPT) log.firstChild.remove();
}

/** Trouble with the saved games, which stays in view. That of the browser itself is `lasting`. */
export function showNotices(passing, lasting = lastingNotice) {
  lastingNotice = lasting;
  const notices = [lasting, ...passing].filter(Boolean);
  const place = document.getElementById("notices");
  if (place.textContent !== notices.join("")) fill(place, paragraphs(notices));
}

export function problem(error) {
  return h("p.problem", { role: "alert" }, error.message);
}

/** The sign of a wait for the server. */
export function loading(text = host.waitingText()) {
  return h("p.waiting", { role: "status" }, h("span.spinner"), h("span", {}, text));
}

/** Stands in for the solver's answer. */
export function waiting() {
  return loading(_("Thinking…"));
}
