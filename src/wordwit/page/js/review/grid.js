// The rows of a pasted result, each asking for its guess.

import { verbatim } from "../controls.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { smallTiles } from "../tiles.js";

export function isWin(marks) {
  return /^G+$/.test(marks);
}

/** The typed words outlast a change to the text, unless it now tells of another game. */
export function takeGrid(draft, { rows }) {
  const [before, marks] = [draft.grid, rows.map((row) => row.marks)];
  const sameText = before?.text === draft.paste;
  const differs = before?.marks.some((row, at) => at < marks.length && row !== marks[at]);
  if (differs && !sameText) Object.assign(draft, { guesses: [], secret: null });
  const typed = draft.guesses;
  draft.guesses = rows.map(({ guess }, at) => (sameText ? typed[at] : (guess ?? typed[at])));
  draft.grid = { text: draft.paste, marks };
  if (!isWin(marks.at(-1))) return;
  draft.guesses[rows.length - 1] ??= draft.secret;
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
    return h("li", {}, smallTiles(marks), h(".field", {}, input));
  });
  const ask = _("A shared result has only the colours. Type the word that you played in each row.");
  return [rows.some(({ guess }) => !guess) && h("p.about", {}, ask), h("ol.pasted", {}, items)];
}
