// The games that were played here, to choose one for a review.

import { h } from "../dom.js";
import { _, dateText, ngettext } from "../i18n.js";
import { icon } from "../icons.js";
import { wordText } from "../tiles.js";

export function recentGames(games) {
  const items = games.map((game) => {
    const result =
      game.state === "won" ? ngettext("{count} guess", "{count} guesses", game.turns) : _("Defeat");
    const details = [dateText(game.finished), game.level_title].join(" · ");
    const name = h(
      "span",
      {},
      h("strong", {}, wordText(game.secret.replaceAll(",", ", "))),
      " ",
      h("small", {}, details),
    );
    const badge = h("span.badge", { "data-state": game.state }, result);
    return h("li", {}, h("a", { href: "#/review/" + game.id }, name, badge, icon("next")));
  });
  const hope = _("Finish a daily puzzle or a free game, and it will be here to review.");
  const empty = h("p.about", {}, hope);
  return h(
    "section.card",
    {},
    h("h2", {}, _("Your latest games")),
    items.length ? h("ul.recent", {}, items) : empty,
  );
}
