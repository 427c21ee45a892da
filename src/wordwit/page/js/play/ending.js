// What takes the keyboard's place when a game is over.

import { get } from "../api.js";
import { appearance } from "../appearance.js";
import { button } from "../controls.js";
import { fill, h, paragraphs } from "../dom.js";
import { _, today } from "../i18n.js";
import { icon } from "../icons.js";
import { linkTo, share, shareLink } from "../sharing.js";
import { smallTiles } from "../tiles.js";
import { daysOf, streakText } from "./calendar.js";
import { optionsOf } from "./choices.js";

const MINUTE_MS = 60_000;

/** `next` is the way on: it has a `label` and `run`, and opens the `calendar`. */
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
    game.daily && days(game, next.calendar),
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

/** The streak of days, and once today's puzzle is done, the time to the next. */
function days(game, openCalendar) {
  const [line, wait] = [h("p.record"), h("span")];
  const tick = () => {
    if (!line.isConnected) return;
    const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
    const left = { hours: Math.floor(minutes / 60), minutes: minutes % 60 };
    fill(wait, today() === day && _("next in {hours} h {minutes} min", left));
    setTimeout(tick, MINUTE_MS);
  };
  const day = today();
  daysOf({ game: game.game, ...optionsOf(game) }).then(
    (results) => {
      const opens = { type: "button", onclick: openCalendar, "aria-haspopup": "dialog" };
      fill(line, h("button.link", opens, streakText(results)), wait);
      if (results.days[day]) tick();
    },
    () => line.remove(),
  );
  return line;
}
