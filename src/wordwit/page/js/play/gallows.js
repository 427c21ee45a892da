// Hangman's drawing and its word.

import { field, verbatim } from "../controls.js";
import { openDialog } from "../dialog.js";
import { focusHome, h, svg } from "../dom.js";
import { _ } from "../i18n.js";
import { glyph } from "../tiles.js";

const FRAME = "M14 190h104M48 190V16h104M48 56l40-40M30 190l18-22 18 22";
const ROPE = "M146 16v26";
const PARTS = {
  head: "M146 42a19 19 0 1 0 0 38a19 19 0 1 0 0-38",
  body: "M146 80q2 26 0 52",
  "left-arm": "M146 92q-16 8-25 25",
  "right-arm": "M147 92q16 8 25 25",
  "left-leg": "M146 132q-13 15-19 37",
  "right-leg": "M146 132q13 15 19 37",
};
const FACES = {
  playing: "M139 58v2M153 58v2M141 70h10",
  won: "M139 57v2M153 57v2M138 67q8 8 16 0",
  lost: "M136 55l6 6m0-6l-6 6M150 55l6 6m0-6l-6 6M140 72q6-5 12 0",
};
// A long phrase is set with about this many times as many columns as lines.
const ASPECT = 8;

/** `move` is the letter that was just played, if any. */
export function hangman(game, move) {
  return h(".hangman", { "data-state": game.state }, drawing(game, move), word(game, move));
}

export function askForWord(play) {
  const input = verbatim("input", { required: true, autofocus: true, maxlength: 200 });
  const about = h("p.about", {}, _("A wrong word costs a try."));
  const action = {
    label: _("Check the word"),
    run: () => void play(input.value),
    after: focusHome,
  };
  openDialog(_("Guess the whole word"), () => [field(_("The word"), input), about], action);
}

export function patternText(game) {
  const said = [...game.pattern].map(
    (char) => ({ _: _("blank"), " ": _("space") })[char] ?? glyph(char),
  );
  return said.join(", ") + ".";
}

function drawing(game, move) {
  const newest = move?.result === "miss" && game.parts.at(-1);
  const parts = Object.entries(PARTS).map(([name, d]) =>
    game.parts.includes(name)
      ? svg("path.part", { d, pathLength: 1, "data-fresh": name === newest })
      : svg("path.ghost", { d }),
  );
  const face = game.parts.length > 0 && svg("path.face", { d: FACES[game.state] });
  return svg(
    "svg.gallows",
    { viewBox: "0 0 200 200", role: "img", "aria-label": game.status },
    svg("path.frame", { d: FRAME }),
    svg("g.figure", {}, svg("path.rope", { d: ROPE }), parts, face),
  );
}

function word(game, move) {
  const secret = [...(game.ending?.secrets[0] ?? "")];
  const words = [[]];
  [...game.pattern].forEach((char, at) => {
    if (char === " ") return words.push([]);
    const hidden = char === "_";
    const attributes = {
      "data-missed": hidden && secret.length > 0,
      "data-fresh": move?.result === "hit" && game.keys[char] === move.guess,
      "data-given": !hidden && !game.keys[char],
    };
    words.at(-1).push(h("span.slot", attributes, glyph(hidden ? secret[at] : char)));
  });
  const evenly = Math.ceil(Math.sqrt(game.pattern.length * ASPECT));
  const columns = Math.max(evenly, ...words.map((slots) => slots.length));
  const attributes = { role: "img", "aria-label": patternText(game), "--columns": columns };
  return h(
    ".phrase",
    attributes,
    words.map((slots) => h("span.word", {}, slots)),
  );
}
