// The review: a choice of games, or with an id in the address, one game's report.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { loading, problem, waiting } from "../messages.js";
import { pastAnswers } from "../past.js";
import { followPuzzle } from "../setup.js";
import { dropDraft, keepDraft, requested, TYPED } from "./draft.js";
import { reviewForm } from "./form.js";
import { recentGames } from "./recent.js";
import { report } from "./report.js";

export async function reviewView(element, [id], signal) {
  let trouble = null;
  if (id) {
    fill(element, h(".whole", {}, waiting()));
    try {
      await followPuzzle(id === TYPED ? requested() : await get("games/" + id, {}, signal));
      const review = await (id === TYPED
        ? post("review", withPast(requested()), signal)
        : get(`games/${id}/review`, {}, signal));
      if (id === TYPED) dropDraft(requested());
      const another = h("a.button", { href: "#/review" }, _("Review another game"));
      return fill(element, report(review), h(".whole.actions", {}, another));
    } catch (error) {
      if (signal.aborted) return;
      if (error.passing) throw error; // the frame offers to try again
      if (id === TYPED) keepDraft(requested());
      trouble = h(".whole", {}, problem(error));
      history.replaceState(null, "", "#/review");
    }
  }
  if (!id) fill(element, h(".whole", {}, loading()));
  const { games } = await get("games", {}, signal);
  const cards = [recentGames(games), reviewForm()];
  fill(element, trouble, trouble ? cards.reverse() : cards);
}

/** The list may already have this game's secret, which was not past when it was played. */
function withPast({ grid, unfolded, ...game }) {
  const secret = (game.secret ?? game.guesses.at(-1) ?? "").toLowerCase();
  const past = pastAnswers({ ...game, length: [...secret].length });
  return { ...game, past: past.filter((word) => word !== secret) };
}
