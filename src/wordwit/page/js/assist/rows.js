// The rows of the player's game, whose tiles are tapped to colour them.

import { button, verbatim } from "../controls.js";
import { h } from "../dom.js";
import { _ } from "../i18n.js";
import { glyph, tileText } from "../tiles.js";
import { isWin } from "./puzzle.js";

const NEXT_MARK = { B: "Y", Y: "G", G: "B" };

export function rowList(puzzle, actions) {
  const items = puzzle.rows.map((row, at) => {
    const number = { number: at + 1 };
    const boards = row.marks.split("/").map((marks, board) => {
      const element = tiles(row, at, marks, board, actions);
      const earlier = puzzle.rows.slice(0, at).map((each) => each.marks.split("/")[board]);
      element.toggleAttribute(
        "data-solved",
        marks !== row.marks && isWin(marks) && earlier.some(isWin),
      );
      return element;
    });
    const open = row.draft !== undefined || !row.guess;
    const hear = { submit: () => actions.save(at), type: (text) => actions.draft(at, text) };
    return h(
      "li",
      {},
      h("span.turn", { "aria-hidden": "true" }, at + 1),
      h(".replies", {}, boards),
      h(
        ".row-tools",
        {},
        button(".bare", "edit", _("Change the guess of row {number}", number), () =>
          actions.edit(at),
        ),
        button(".bare", "close", _("Remove row {number}", number), () => actions.remove(at)),
      ),
      open && wordForm(_("Guess of row {number}", number), _("Save"), "row " + at, hear, row.draft),
    );
  });
  return h("ol.entries", { "--columns": puzzle.length }, items);
}

export function wordForm(label, verb, key, { submit, type }, text = "") {
  const attributes = { "aria-label": label, placeholder: label, "data-key": key };
  const oninput = () => type(input.value);
  const input = verbatim("input.word", { ...attributes, oninput, enterkeyhint: "done" });
  input.value = text; // unlike the attribute, this leaves the caret at the end
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) submit(input.value);
  };
  return h("form.word-form", { onsubmit }, input, button("", null, verb, null, { type: "submit" }));
}

function tiles(row, at, marks, board, actions) {
  const letters = [...(row.guess ?? "")];
  const buttons = [...marks].map((mark, place) => {
    const where = _("Row {row}, tile {tile}", { row: at + 1, tile: place + 1 });
    const attributes = {
      type: "button",
      "data-mark": mark,
      "data-repeats": true,
      "data-key": `tile ${at} ${board} ${place}`,
      "aria-label": `${tileText(letters[place], mark)}. ${where}`,
      onclick: () => actions.recolour(at, board, place, NEXT_MARK[mark]),
    };
    return h("button.tile", attributes, glyph(letters[place]));
  });
  const several = row.marks.includes("/");
  const group = several
    ? { role: "group", "aria-label": _("Board {number}", { number: board + 1 }) }
    : {};
  return h(".row", group, buttons);
}
