// What takes the keyboard's place when a game is over.

import { get } from "../api.js";
import { appearance } from "../appearance.js";
import { button } from "../controls.js";
import { fill, h, paragraphs } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { linkTo, share, shareLink } from "../sharing.js";
import { smallTiles } from "../tiles.js";

/** `next` is the way on: it has a `label` and `run`. */
export function ending(game, fresh, next) {
  const { messages, reviewable, challenge } = game.ending;
  const [verdict, ...rest] = messages;
  const shareGrid = () => {
    const text = appearance().contrast ? game.ending.share_colour_blind : game.ending.share;
    share({ text }, _("The result is copied."));
  };
  const dare = () => shareLink(linkTo("play/" + challenge));
  const facts = { "data-state": game.state, "data-fresh": fresh, "data-home": true };
  return h(
    "section.card.ending",
    { tabindex: -1, "aria-label": _("Result"), ...facts },
    h("h2", {}, verdict),
    paragraphs(rest),
    onlyLie(game),
    game.counted && record(game),
    h(
      ".actions",
      {},
      button(".primary", "again", next.label, next.run),
      reviewable && h("a.button", { href: "#/review/" + game.id }, icon("review"), _("Review")),
      game.ending.share && game.turns > 0 && button("", "share", _("Share"), shareGrid),
      challenge && button(".challenge", "link", _("Challenge a friend"), dare),
    ),
    challenge && h("p.code", {}, _("Its code:"), " ", h("code", {}, challenge)),
  );
}

/** With more lies than one, the badges on the board must do. */
function onlyLie({ boards, ending: { truths = {} } }) {
  const [turn, ...more] = Object.keys(truths);
  if (!turn || more.length) return null;
  const tiles = smallTiles(truths[turn], boards[0].rows[turn - 1].guess);
  return h("p", {}, _("Its true colours:"), " ", tiles);
}

function record(game) {
  const line = h("p.record");
  get("stats", { game: game.game }).then(
    (tally) => fill(line, _("Won {won} of {played} · streak {streak}", tally)),
    () => line.remove(),
  );
  return line;
}
