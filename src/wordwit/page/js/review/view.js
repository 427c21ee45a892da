// The review: a choice of games, or with an id in the address, one game's report.

import { get, post } from "../api.js";
import { fill, h } from "../dom.js";
import { Errand } from "../errand.js";
import { _ } from "../i18n.js";
import { loading, toast } from "../messages.js";
import { pastAnswers } from "../past.js";
import { followPuzzle } from "../setup.js";
import { requested, returnToForm, TYPED } from "./draft.js";
import { reviewForm } from "./form.js";
import { recentGames } from "./recent.js";
import { report } from "./report.js";

export async function reviewView(element, [id], left) {
  const request = id === TYPED && requested();
  if (!(id === TYPED ? request : id)) return showChoice(element, left);
  const errand = new Errand(left);
  fill(element, errand.sign);
  await errand.run(async (signal) => {
    try {
      await followPuzzle(request || (await get("games/" + id, {}, signal)));
      const review = await (request
        ? post("review", withPast(request), signal)
        : get(`games/${id}/review`, {}, signal));
      const another = h("a.button", { href: "#/review" }, _("Review another game"));
      fill(element, report(review), h(".whole.actions", {}, another));
    } catch (error) {
      if (error.passing || signal.aborted) throw error;
      if (request) returnToForm(request);
      else toast(error.message);
      await showChoice(element, signal, request && error);
    }
  });
}

async function showChoice(element, signal, refusal = null) {
  if (!element.hasChildNodes()) fill(element, h(".whole", {}, loading()));
  const { games } = await get("games", {}, signal);
  history.replaceState(history.state, "", "#/review");
  const cards = [recentGames(games), reviewForm(refusal)];
  fill(element, refusal ? cards.reverse() : cards);
}

/** The list may already have this game's secrets, which were not past when it was played. */
function withPast(game) {
  const secrets = (game.secret ?? game.guesses.at(-1) ?? "").toLowerCase().split(",");
  const past = pastAnswers({ ...game, length: [...secrets[0]].length });
  return { ...game, past: past.filter((word) => !secrets.includes(word)) };
}
