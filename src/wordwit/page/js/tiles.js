import { h } from "./dom.js";
import { setup } from "./setup.js";

const SYMBOLS = { "*": "×", "/": "÷", "-": "−" };

let casing = "en";

/** In a Turkish game, which has the key İ, that is the capital of i. */
export function useCapitals(keys = {}) {
  casing = "İ" in keys ? "tr" : "en";
}

export function glyph(letter = "") {
  const capital = letter.toLocaleUpperCase(casing);
  return SYMBOLS[letter] ?? (capital.length === letter.length ? capital : letter);
}

export function wordText(word) {
  return [...word].map((letter) => glyph(letter)).join("");
}

export function tile(letter, mark, attributes = {}) {
  return h("span.tile", { "data-mark": mark, ...attributes }, glyph(letter));
}

export function tileText(letter, mark) {
  return [glyph(letter), setup.marks[mark]].filter(Boolean).join(" ");
}

/** A row as a screen reader says it: "CRANE: C absent, R right place, …". */
export function rowText({ guess, marks }) {
  const tiles = [...guess].map((letter, place) => tileText(letter, marks[place]));
  return `${wordText(guess)}: ${tiles.join(", ")}.`;
}

export function markedRow(row, attributes = {}) {
  const tiles = [...row.guess].map((letter, at) => tile(letter, row.marks[at], { "--at": at }));
  const described = { role: "img", "aria-label": rowText(row), "--columns": tiles.length };
  return h(".row", { ...described, ...attributes }, tiles);
}

/** A reply as small tiles that fit in a sentence, where a code such as BBYBG would be no help. */
export function smallTiles(marks, guess = "") {
  const letters = [...guess];
  const said = [...marks].map((mark, at) => tileText(letters[at], mark)).join(", ");
  const tiles = [...marks].map((mark, at) => tile(letters[at], mark));
  return h("span.row.small", { role: "img", "aria-label": said }, tiles);
}

export function legend(scoring = "standard") {
  const entries = Object.entries(setup.legends[scoring]).map(([mark, meaning], at) =>
    h("li", {}, tile("abc"[at], mark, { "aria-hidden": "true" }), meaning),
  );
  return h("ul.legend", {}, entries);
}
