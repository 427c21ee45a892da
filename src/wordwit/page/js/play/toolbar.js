// Above the game: which one it is, the way to others, and help with this one.

import { button, choice, summaryButton } from "../controls.js";
import { openDialog } from "../dialog.js";
import { focusHome, h } from "../dom.js";
import { rareSummary, wordsSummary } from "../fields.js";
import { _, dateText, ngettext, today } from "../i18n.js";
import { icon } from "../icons.js";
import { named, setup } from "../setup.js";
import { hasTiles, optionsOf } from "./choices.js";

/** `unfinished` are the player's other games. They are `offered` aloud between games. */
export function toolbar(game, { unfinished, offered }, actions) {
  const over = { disabled: game.state !== "playing" };
  const games = setup.games.map(({ id, title }) => ({ id, title }));
  const list = () => openUnfinished(unfinished, actions.open);
  const others = unfinished.length > 0;
  return [
    choice(_("Game"), games, game.game, actions.switchTo, ".tabs"),
    h(
      ".tools",
      {},
      summaryButton(title(game), details(game), () => actions.choose()),
      others && !offered && button(".bare", "unfinished", _("Unfinished games"), list),
      game.daily !== today() && button(".bare", "daily", _("Today's puzzle"), actions.daily),
      button(".bare", "hint", _("Hint"), actions.hint, over),
      button(".bare", "flag", _("Give up"), () => confirmGivingUp(game, actions.giveUp), over),
    ),
    others && offered && offer(unfinished.length, list),
  ];
}

function title(game) {
  if (game.daily) return _("Daily puzzle, {date}", { date: dateText(game.daily) });
  return game.counted ? _("Free play") : _("Challenge");
}

/** Every option that is in force, but for the usual ones. */
function details(game) {
  const options = optionsOf(game);
  const titled = (choices, id) => choices.find((each) => each.id === id)?.title;
  const levels = hasTiles(game) ? setup.levels : setup.hangman_levels;
  // A friend's own secret is filed under the dictionary, but need not be in it.
  const themes = setup.themes.filter(({ daily }) => game.counted || !daily);
  return [
    ...wordsSummary(game),
    titled(themes, options.theme),
    options.level !== "normal" && titled(levels, options.level),
    options.variant !== "classic" && titled(setup.variants, options.variant),
    ...rareSummary(options),
  ];
}

function offer(count, onclick) {
  const text = ngettext(
    "You have {count} unfinished game",
    "You have {count} unfinished games",
    count,
  );
  const attributes = { type: "button", onclick, "data-key": "offer" };
  return h("button.offer", attributes, icon("unfinished"), text);
}

function openUnfinished(games, open) {
  const items = games.map((game) => {
    const moves = ngettext("{count} move", "{count} moves", game.turns);
    const level = game.level !== "normal" && game.level_title;
    const facts = [...wordsSummary(game), level, moves, dateText(game.changed)];
    const onclick = () => {
      dialog.close();
      open(game.id);
    };
    const name = `${named(setup.games, game.game).title} · ${title(game)}`;
    return h("li", {}, summaryButton(name, facts, onclick, true));
  });
  const dialog = openDialog(_("Unfinished games"), () => h("ul.unfinished", {}, items));
}

export function confirmGivingUp(game, run) {
  const outcome = game.counted
    ? _("You will see the secret, and the game will count as lost.")
    : _("You will see the secret.");
  const action = { label: _("Give up"), run, after: focusHome };
  openDialog(_("Give up?"), () => h("p", {}, outcome), action);
}
