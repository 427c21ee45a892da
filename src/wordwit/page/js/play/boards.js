// The boards of a tile game.

import { fill, h, range } from "../dom.js";
import { _ } from "../i18n.js";
import { markedRow, rowText, tile, wordText } from "../tiles.js";
import { BLANK } from "./draft.js";

// With more tries than any variant has, or no limit, the board starts small and grows.
const MOST_ROWS = 13;
const OPEN_ROWS = 6;

/** `fresh` animates the latest row. */
export function boards(game, fresh) {
  const playing = game.state === "playing";
  const { tries } = game.settings;
  const open = tries && tries <= MOST_ROWS ? tries : Math.max(OPEN_ROWS, game.turns + playing);
  // The badges of lies need the room of the empty rows.
  const rows = Object.keys(game.ending?.truths ?? {}).length ? game.turns : open;
  const count = game.boards.length;
  const size = { "--columns": game.length, "--rows": rows, "--used": game.turns + playing };
  const drawn = game.boards.map((board, at) => {
    const played = board.rows.map((row, turn) => {
      const marked = markedRow(row, { "data-fresh": fresh && turn === game.turns - 1 });
      return pointOutLies(marked, row, game.ending?.truths[turn + 1]);
    });
    const draft = playing && !board.solved ? [h(".row.draft", { role: "img" })] : [];
    const spare = range(rows - played.length - draft.length).map(() =>
      h(
        ".row.spare",
        {},
        range(game.length).map(() => tile()),
      ),
    );
    const label = count > 1 ? _("Board {number}", { number: at + 1 }) : _("Board");
    const attributes = { role: "group", "aria-label": label, "data-solved": board.solved };
    return h(".board", { ...attributes, tabindex: 0 }, played, draft, spare);
  });
  return h(".boards", { "data-boards": count, ...size }, drawn);
}

/** A board with too little room scrolls by itself, so that each can show its latest rows. */
export function showLatestRows(stage) {
  for (const board of stage.querySelectorAll(".board")) {
    const latest = [...board.querySelectorAll(".row:not(.spare)")].at(-1);
    const margin = board.firstChild.offsetTop;
    if (latest)
      board.scrollTop = latest.offsetTop + latest.offsetHeight + margin - board.clientHeight;
  }
}

/** `typed` is the tile that has just got its letter, if any. `choose` hears of a tap on a tile. */
export function showDraft(stage, draft, typed = -1, choose = null) {
  for (const row of stage.querySelectorAll(".draft")) {
    const tiles = range(draft.length).map((at) =>
      tile(draft.letters[at], null, {
        "data-next": at === draft.next,
        "data-typed": at === typed,
        "data-blank": draft.letters[at] === BLANK,
        onclick: choose && (() => choose(at)),
      }),
    );
    row.setAttribute("aria-label", _("Your guess: {letters}", { letters: wordText(draft.text) }));
    row.removeAttribute("data-refused");
    row.removeAttribute("data-unknown");
    fill(row, tiles);
  }
}

export function markUnknown(stage) {
  for (const row of stage.querySelectorAll(".draft")) row.toggleAttribute("data-unknown", true);
}

export function shakeDraft(stage) {
  for (const row of stage.querySelectorAll(".draft")) {
    row.onanimationend = () => row.removeAttribute("data-refused");
    row.toggleAttribute("data-refused", true);
  }
}

export function replyText(game) {
  return game.boards.map(({ rows }, at) => {
    const board = game.boards.length > 1 ? _("Board {number}", { number: at + 1 }) + ". " : "";
    return rows.length === game.turns && board + rowText(rows.at(-1));
  });
}

/** After the game, a tile whose colour was false wears a badge of its true one. */
function pointOutLies(element, row, truth) {
  if (!truth) return element;
  [...element.children].forEach((each, at) => {
    if (truth[at] !== row.marks[at]) each.append(tile("", truth[at]));
  });
  const lie = _("This reply was false. The true one: {reply}", {
    reply: rowText({ ...row, marks: truth }),
  });
  element.setAttribute("aria-label", `${rowText(row)} ${lie}`);
  element.title = lie;
  return element;
}
