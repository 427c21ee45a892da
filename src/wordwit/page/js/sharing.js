// Handing text and links to the player, who is told that it was copied only if it was.

import { isLocal } from "./api.js";
import { field, verbatim } from "./controls.js";
import { openDialog, topDialog } from "./dialog.js";
import { h } from "./dom.js";
import { _ } from "./i18n.js";
import { toast } from "./messages.js";
import { setup } from "./setup.js";

/** The address of a place in the page, as another device would open it. */
export function linkTo(place) {
  return (isLocal() ? setup.url : location.origin + location.pathname) + "#/" + place;
}

export function shareLink(url) {
  const local = _("The link is copied, but it opens only on this computer.");
  return share({ url }, isLocal(new URL(url)) ? local : _("The link is copied."));
}

/** For a link that the server had to make: a browser shares only straight after a tap. */
export function openLink(title, about, url) {
  const area = verbatim("textarea", { readonly: true, rows: 3 }, url);
  const label = navigator.share ? _("Share the link") : _("Copy the link");
  const content = () => [h("p", {}, about), field(_("Link"), area)];
  openDialog(title, content, { label, run: () => shareLink(url) });
}

/** Through the device's share sheet, or else as a copy. `content` has a `text` or a `url`. */
export async function share(content, done) {
  if (navigator.share) {
    try {
      return await navigator.share(content);
    } catch (error) {
      if (error.name === "AbortError") return; // the player closed the sheet
    }
  }
  await copy(content.url ?? content.text, done);
}

export async function copy(text, done) {
  // Over plain HTTP there is no clipboard, and the older way works only during the tap itself.
  const written = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if ((written && (await written)) || copySelected(text)) toast(done);
  else showText(text);
}

function copySelected(text) {
  const focused = document.activeElement;
  const area = h("textarea.unseen", { readonly: true }, text);
  (topDialog() ?? document.body).append(area);
  selectAll(area);
  let heard = false;
  area.addEventListener("copy", () => (heard = true));
  const copied = document.execCommand("copy") && heard;
  area.remove();
  focused.focus({ preventScroll: true });
  return copied;
}

function showText(text) {
  const rows = Math.min(10, text.split("\n").length + 1);
  const area = verbatim("textarea", { readonly: true, rows }, text);
  openDialog(_("Copy this"), () => field(_("In this browser, you have to copy it by hand."), area));
  selectAll(area);
}

/** On iOS, `select()` selects nothing. */
function selectAll(area) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(0, area.value.length);
}
