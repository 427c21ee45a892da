// The review: a choice of games, or with an id in the address, one game's report.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { problem, waiting } from "../messages.js";
import { recentGames, reviewForm, TYPED, typedGame } from "./form.js";
import { report } from "./report.js";

export async function reviewView(element, [id], signal) {
  let trouble = null;
  if (id) {
    fill(element, h(".whole", {}, waiting()));
    try {
      const review = await (id === TYPED
        ? post("review", typedGame(), signal)
        : get(`games/${id}/review`, {}, signal));
      const another = h("a.button", { href: "#/review" }, _("Review another game"));
      return fill(element, report(review), h(".whole.actions", {}, another));
    } catch (error) {
      if (signal.aborted) return;
      trouble = h(".whole", {}, problem(error));
      history.replaceState(null, "", "#/review");
    }
  }
  const { games } = await get("games", {}, signal);
  const cards = [recentGames(games), reviewForm()];
  fill(element, trouble, trouble ? cards.reverse() : cards);
}
