// Help that a player may switch on in Settings. A game goes on without it if it does not come.

import { get, post } from "../api.js";
import { appearance } from "../appearance.js";
import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { speak } from "../messages.js";
import { markUnknown } from "./boards.js";

export async function markIfUnknown(stage, game, guess, signal) {
  if (!appearance().checks || game.ending) return;
  const { known } = await post(`games/${game.id}/check`, { guess }, signal).catch(() => ({}));
  if (known !== false) return;
  markUnknown(stage);
  speak([_("That is not in the dictionary.")]);
}

/** An element that gets the count when it is ready. */
export function wordsLeft(game, signal) {
  if (!appearance().counts || game.in_lesson) return null;
  const count = h("span.count");
  get(`games/${game.id}/count`, {}, signal).then(
    ({ message }) => fill(count, " ", message),
    () => {},
  );
  return count;
}
