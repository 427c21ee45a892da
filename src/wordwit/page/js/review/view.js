// The review: a choice of games, or with an id in the address, one game's report.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { loading, toast, waiting } from "../messages.js";
import { pastAnswers } from "../past.js";
import { followPuzzle } from "../setup.js";
import { requested, returnToForm, TYPED } from "./draft.js";
import { reviewForm } from "./form.js";
import { recentGames } from "./recent.js";
import { report } from "./report.js";

export async function reviewView(element, [id], signal) {
  const request = id === TYPED && requested();
  let trouble = null;
  if (id === TYPED ? request : id) {
    fill(element, h(".whole", {}, waiting()));
    try {
      await followPuzzle(request || (await get("games/" + id, {}, signal)));
      const review = await (request
        ? post("review", withPast(request), signal)
        : get(`games/${id}/review`, {}, signal));
      const another = h("a.button", { href: "#/review" }, _("Review another game"));
      return fill(element, report(review), h(".whole.actions", {}, another));
    } catch (error) {
      if (signal.aborted) return;
      if (error.passing) throw error; // the frame offers to try again
      if (request) {
        returnToForm(request);
        trouble = error;
      } else toast(error.message);
    }
  }
  history.replaceState(history.state, "", "#/review");
  fill(element, h(".whole", {}, loading()));
  const { games } = await get("games", {}, signal);
  const cards = [recentGames(games), reviewForm(trouble)];
  fill(element, trouble ? cards.reverse() : cards);
}

/** The list may already have this game's secret, which was not past when it was played. */
function withPast(game) {
  const secret = (game.secret ?? game.guesses.at(-1) ?? "").toLowerCase();
  const past = pastAnswers({ ...game, length: [...secret].length });
  return { ...game, past: past.filter((word) => word !== secret) };
}
