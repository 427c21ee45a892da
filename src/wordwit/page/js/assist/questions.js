// What the assistant must be told before it can advise.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { wordText } from "../tiles.js";
import { isWin } from "./puzzle.js";

export function askForWords(rows) {
  const numbers = rows.flatMap((row, at) => (row.guess ? [] : at + 1)).join(", ");
  const about = _(
    "A shared result has only the colours. Rows that still need a guess: {numbers}.",
    {
      numbers,
    },
  );
  return h("section.card.verdict", {}, h("h2", {}, _("What did you play?")), h("p", {}, about));
}

export function askForColours(rows, actions) {
  const at = rows.length - 1;
  const { guess, marks } = rows[at];
  const replies = marks.split("/");
  const wins = replies.map((reply, board) => {
    const label =
      replies.length > 1 ? _("It won board {number}", { number: board + 1 }) : _("It won");
    return !isWin(reply) && button("", null, label, () => actions.win(at, board));
  });
  const unchanged = /[GY]/.test(marks) ? _("The colours are as shown") : _("They are all grey");
  return h(
    "section.card.verdict",
    {},
    h("h2", {}, _("What colours did {guess} get?", { guess: wordText(guess) })),
    h("p", {}, _("Tap a tile to change its colour, and tap again for the next.")),
    h(
      ".actions",
      {},
      button("", null, unchanged, () => actions.confirm(at)),
      wins,
    ),
  );
}
