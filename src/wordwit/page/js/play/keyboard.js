// The keyboard on the screen, and the real one.

import { appearance } from "../appearance.js";
import { topDialog } from "../dialog.js";
import { focusHome, h } from "../dom.js";
import { _ } from "../i18n.js";
import { icon } from "../icons.js";
import { setup } from "../setup.js";
import { followsAtOnce } from "../taps.js";
import { glyph, tileText } from "../tiles.js";

export const WHOLE_WORD = "WholeWord";
const EDITING = ["Enter", "Backspace", "ArrowLeft", "ArrowRight"];

/** `press` hears a character, WHOLE_WORD, or the name of a key that edits. */
export function keyboard(game, press) {
  const layout = game.keyboards[appearance().keyboard] ?? Object.values(game.keyboards)[0];
  const rows = layout.map((letters) =>
    [...letters].map((letter) => letterKey(game, letter, press)),
  );
  if (game.boards) {
    rows.at(-1).unshift(key(".wide", "Backspace", _("Erase"), press, {}, icon("erase")));
    rows.at(-1).push(key(".wide.enter", "Enter", _("Enter"), press, {}, icon("enter")));
  } else {
    const label = _("Guess the whole word");
    rows.push([key(".whole", WHOLE_WORD, label, press, { "data-repeats": false }, label)]);
  }
  const widest = Math.max(...layout.map((letters) => [...letters].length));
  const attributes = { role: "group", "aria-label": _("Keyboard"), "--keys": widest };
  return h(
    ".keys",
    attributes,
    rows.map((keys) => h(".key-row", {}, keys)),
  );
}

function letterKey(game, letter, press) {
  const boards = game.boards ?? [game];
  const marks = boards.map((board) => (board.solved ? undefined : board.letters[letter]));
  if (boards.length === 1 || marks.every((mark) => !mark)) {
    return key(
      "",
      letter,
      tileText(letter, marks[0]),
      press,
      { "data-mark": marks[0] },
      glyph(letter),
    );
  }
  // With several boards, a key has a pip for each, laid out as they are.
  const pips = h(
    "span.pips",
    { "data-boards": marks.length },
    marks.map((mark) => h("span", { "data-mark": mark })),
  );
  const said = marks.map((mark, at) => mark && `${at + 1}: ${setup.marks[mark]}`).filter(Boolean);
  const spent = { "data-mark": marks.every((mark) => !mark || mark === "B") && "B" };
  return key("", letter, `${glyph(letter)}, ${said.join(", ")}`, press, spent, glyph(letter), pips);
}

function key(look, name, label, press, attributes, ...face) {
  // A tap must not leave the focus here, where the real Enter would press this key again.
  const onmousedown = (event) => {
    event.preventDefault();
    focusHome();
  };
  const behaviour = { type: "button", "data-key": name, onmousedown, onclick: () => press(name) };
  const described = { "aria-label": label, "data-repeats": name !== "Enter" };
  return h("button.key" + look, { ...behaviour, ...described, ...attributes }, face);
}

/** Keys count by the character that they type, whatever their place on the keyboard. */
export function listenToKeys(press, signal) {
  let last;
  const hear = (event) => {
    const altGr = event.getModifierState("AltGraph");
    const shortcut = event.metaKey || (event.ctrlKey && !altGr);
    if (shortcut || topDialog()) return;
    if (event.key === "Enter" && (event.repeat || event.target.closest("a, button"))) return;
    if (/^( |Arrow.+)$/.test(event.key) && event.target.closest("a, button, input")) return;
    const typed = [...event.key].length === 1;
    if (!(typed || EDITING.includes(event.key)) || (event.altKey && !altGr)) return;
    event.preventDefault();
    if (event.key !== "Enter" && event.target.closest("a, button, input")) focusHome();
    const doubled = event.key === "Enter" && last?.key === "Enter" && followsAtOnce(event, last);
    if (doubled) return;
    last = event;
    press(event.key);
  };
  addEventListener("keydown", hear, { signal });
}
