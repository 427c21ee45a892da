// A game from elsewhere: the form as it is being filled in, and the request that it becomes.

import { wordsLanguage } from "../setup.js";
import { inHand, thisTab } from "../stored.js";

// In the address, in place of a saved game's id.
export const TYPED = "typed";

function blank() {
  const { game = "wordle" } = inHand.recall("review");
  const options = { scoring: "standard", rule: "any", tries: null, colours: "standard" };
  return { game, lang: wordsLanguage(), ...options, guesses: [], secret: null, paste: null };
}

export function requestReview(game) {
  inHand.remember("review", { ...blank(), grid: null, unfolded: false, ...game });
  location.hash = "#/review/" + TYPED;
}

export function requested() {
  return inHand.recall("review", blank());
}

/** Only the game carries over from the last review. */
export function recallDraft() {
  return thisTab.recall("review-draft", blank());
}

export function keepDraft(draft) {
  thisTab.write("review-draft", draft);
}

/** Once it has been reviewed. Going back to an older review must not empty the form. */
export function dropDraft(reviewed) {
  const told = ({ guesses, paste }) => JSON.stringify([guesses.filter(Boolean), paste]);
  if (told(recallDraft()) === told(reviewed)) keepDraft(null);
}
