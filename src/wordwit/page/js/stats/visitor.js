// On a public site, a visitor's say over their games: another device, or deleting them.

import { get, post } from "../api.js";
import { button, field, toggle, verbatim } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { Errand } from "../errand.js";
import { _ } from "../i18n.js";
import { loading, toast } from "../messages.js";
import { forgetGames } from "../play/choices.js";
import { reopenView } from "../setup.js";
import { linkTo, openLink } from "../sharing.js";

export function visitorCard(left) {
  const errand = new Errand(left, loading);
  const makeLink = async (signal) => {
    const { key } = await post("visitor/link", {}, signal);
    const about = _(
      "Open this link on your other device. Keep it to yourself: whoever opens it has your games. A new link cancels this one.",
    );
    openLink(_("Your private link"), about, linkTo("visitor/" + key));
  };
  const about = _("This site keeps your games, and knows you only by a cookie in this browser.");
  const actions = h(
    ".actions",
    {},
    button("", "link", _("Play on another device"), () => errand.run(makeLink)),
    button("", "paste", _("I have a private link"), () => confirmJoining()),
    button("", "bin", _("Delete my games"), confirmDeleting),
  );
  const goBack = () => errand.run(() => changeGames("visitor/back"));
  new Errand(left).run(async (signal) => {
    if ((await get("visitor", {}, signal)).left_behind)
      actions.prepend(button("", "undo", _("Switch to this device's other games"), goBack));
  });
  return h("section.card.whole.transfer", {}, h("p.about", {}, about), actions, errand.sign);
}

/**
 * Asks first, since anybody can send a link to their own games. Without a `key` it asks for the
 * link too: a page on a home screen has cookies of its own, and no address bar.
 */
export function confirmJoining(key = null) {
  let merge = true;
  const about = _(
    "This link holds the games of another device. Go on only if it is yours: from now on, both will have the same games and statistics.",
  );
  const link = verbatim("input", { required: true });
  const content = () => [
    !key && field(_("Your private link"), link),
    h("p", {}, about),
    toggle(_("Add the games played on this device"), merge, (on) => (merge = on)),
    h("p.about", {}, _("If you do not add them, they are kept, and you can switch back to them.")),
  ];
  const run = () => changeGames("visitor/join", { key: key ?? keyIn(link.value), merge });
  openDialog(_("Use your games here?"), content, { label: _("Use them here"), run });
  link.focus();
}

function keyIn(text) {
  return text.match(/\/visitor\/([\w-]+)/)?.[1] ?? text.trim();
}

function confirmDeleting() {
  const about = _("All your games and statistics will be gone for good, on every device.");
  const run = () => changeGames("visitor/delete");
  openDialog(_("Delete your games?"), () => h("p", {}, about), { label: _("Delete"), run });
}

async function changeGames(route, body) {
  toast((await post(route, body)).message);
  forgetGames();
  reopenView();
}
