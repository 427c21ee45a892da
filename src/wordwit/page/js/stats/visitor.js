// On a public site, a visitor's say over their games: another device, or deleting them.

import { post } from "../api.js";
import { button, toggle } from "../controls.js";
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
  return h(
    "section.card.whole.transfer",
    {},
    h("p.about", {}, about),
    h(
      ".actions",
      {},
      button("", "link", _("Play on another device"), () => errand.run(makeLink)),
      button("", "bin", _("Delete my games"), confirmDeleting),
    ),
    errand.sign,
  );
}

/** Asks first, since anybody can send a link to their own games. */
export function confirmJoining(key) {
  let merge = true;
  const about = _(
    "This link holds the games of another device. Go on only if it is yours: from now on, both will have the same games and statistics.",
  );
  const content = () => [
    h("p", {}, about),
    toggle(_("Add the games played on this device"), merge, (on) => (merge = on)),
  ];
  const run = () => changeGames("visitor/join", { key, merge });
  openDialog(_("Use your games here?"), content, { label: _("Use them here"), run });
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
