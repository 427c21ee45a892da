// A game from elsewhere: the form as it is being filled in, and the request that it becomes.
// Each request, and the form that it came from, stays with its entry in the browser's history.

import { wordsLanguage } from "../setup.js";
import { preferences, thisTab } from "../stored.js";

// In the address, in place of a saved game's id.
export const TYPED = "typed";

/** Only the game carries over from the last review. */
function blank() {
  const { game = "wordle" } = preferences.recall("review");
  const options = { scoring: "standard", rule: "any", tries: null, colours: "standard" };
  return { game, lang: wordsLanguage(), ...options, guesses: [], secret: null, paste: null };
}

export function requestReview(request) {
  preferences.write("review", { game: request.game });
  location.hash = "#/review/" + TYPED;
  history.replaceState({ request }, "");
}

export function requested() {
  return history.state?.request;
}

export function recallDraft() {
  return history.state?.draft ?? thisTab.recall("review-draft", blank());
}

export function keepDraft(draft) {
  if (history.state?.draft) history.replaceState({ ...history.state, draft }, "");
  else thisTab.write("review-draft", draft);
}

/** Back finds the form as it was, and the next one is empty. */
export function fileDraft(draft) {
  keepDraft(null);
  history.replaceState({ ...history.state, draft }, "");
}

/** A request that was refused gives way to the form, with as much of it as the form can show. */
export function returnToForm(request) {
  const fields = Object.entries(blank()).map(([name, usual]) => [name, request[name] ?? usual]);
  history.replaceState({ draft: Object.fromEntries(fields) }, "");
}
