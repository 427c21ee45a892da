// The rows of a pasted result, each asking for its guess.

import { verbatim } from "../controls.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { smallTiles } from "../tiles.js";

export function isWin(marks) {
  return /^[G/]+$/.test(marks);
}

/** A text that is new brings its own words. The typed ones stay for the rows that have none. */
export function takeGrid(draft, { rows }) {
  if (draft.grid !== draft.paste) {
    for (const [at, { guess }] of rows.entries()) draft.guesses[at] = guess ?? draft.guesses[at];
  }
  draft.grid = draft.paste;
  if (!isWin(rows.at(-1).marks)) return;
  if (!draft.secret?.includes(",")) draft.guesses[rows.length - 1] ??= draft.secret;
  draft.secret = null;
}

/** `pasted` is the server's reading of the text. `guesses` is changed as the player types. */
export function gridFields({ rows }, guesses) {
  const items = rows.map(({ marks }, at) => {
    const input = verbatim("input", {
      value: guesses[at],
      required: true,
      "data-key": "guess " + at,
      "aria-label": _("Guess of row {number}", { number: at + 1 }),
      oninput: () => (guesses[at] = input.value.trim()),
    });
    const replies = marks.split("/").map((reply) => smallTiles(reply));
    return h("li", {}, h(".replies", {}, replies), h(".field", {}, input));
  });
  const ask = _("A shared result has only the colours. Type the word that you played in each row.");
  return [rows.some(({ guess }) => !guess) && h("p.about", {}, ask), h("ol.pasted", {}, items)];
}
