// Dialogs. Escape, Back and a tap outside close one, and the focus goes back where it was.

import { button } from "./controls.js";
import { fill, focusHome, focusOn, h, home } from "./dom.js";
import { _ } from "./i18n.js";
import { problem } from "./messages.js";

/**
 * `content` makes the body, and is called again on `redraw`. An `action` has a `label` and `run`,
 * and shows why if it fails. Its `after`, if any, places the focus once the dialog has closed. Its
 * `remedy`, if any, may meet an error with a `label` and a `run`, after which it is tried again.
 */
export function openDialog(title, content, action = null) {
  const [body, trouble] = [h(".dialog-body", { tabindex: action ? null : 0 }), h("div")];
  let refocus = returnTo(document.activeElement);
  let pressed, edited;
  const close = () => dialog.close();
  const submit = async (event) => {
    event.preventDefault();
    if (confirm?.hasAttribute("aria-busy")) return;
    confirm?.setAttribute("aria-busy", "true");
    fill(trouble);
    try {
      await action?.run();
      refocus = action?.after ?? refocus;
      close();
    } catch (error) {
      if (error.code !== "abandoned") fill(trouble, problem(error), offer(error));
    }
    confirm?.removeAttribute("aria-busy");
  };
  const offer = (error) => {
    const remedy = action.remedy?.(error);
    const accept = () => {
      remedy.run();
      form.requestSubmit();
    };
    return remedy && button("", null, remedy.label, accept);
  };
  const confirm = action && button(".primary", null, "", null, { type: "submit" });
  const form = h(
    "form",
    { onsubmit: submit, oninput: () => (edited = Boolean(action)) },
    h(".dialog-head", {}, h("h2", {}, title), button(".bare", "close", _("Close"), close)),
    body,
    action && h(".dialog-foot", {}, trouble, confirm),
  );
  const dialog = h(
    "dialog",
    {
      "aria-label": title,
      // A selection that is dragged out of a field also ends in a click outside.
      onmousedown: (event) => (pressed = event.target),
      // A stray tap must not throw away what was entered.
      onclick: (event) => event.target === dialog && pressed === dialog && !edited && close(),
      onclose: () => {
        dialog.remove();
        refocus();
      },
    },
    form,
  );
  const redraw = () => {
    fill(body, content(redraw));
    fill(trouble);
    if (confirm) fill(confirm.lastChild, action.label);
  };
  redraw();
  document.body.append(dialog);
  dialog.showModal();
  addHistoryEntry();
  return dialog;
}

export function topDialog() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}

/** A button that was only clicked does not get the focus back where Enter has other work. */
function returnTo(opener) {
  const byKeyboard = opener.matches(":focus-visible");
  return () => {
    if (topDialog()) return;
    if (!byKeyboard && home()) focusHome();
    else if (opener.isConnected && opener !== document.body) opener.focus({ preventScroll: true });
    else if (!focusOn(document.body, opener.dataset.key)) focusHome();
  };
}

// For Back to close a dialog, the history needs an entry for it. Taking that away at once would
// race with the next link, so it stays for the next dialog, and Back steps over it if it is idle.
let entry = history.state?.dialog && location.href;

function addHistoryEntry() {
  if (!history.state?.dialog) history.pushState({ ...history.state, dialog: true }, "");
  entry = location.href;
}

addEventListener("popstate", () => {
  const idle = !topDialog() && entry === location.href && !history.state?.dialog;
  entry = history.state?.dialog && location.href;
  while (topDialog()) topDialog().close();
  if (idle) history.back();
});
