// Letters that the player knows without giving the rows that showed them.

import { field, verbatim } from "../controls.js";
import { fill, h, range } from "../dom.js";
import { _ } from "../i18n.js";
import { boardsOf } from "./puzzle.js";

export class Clues {
  #assistant;
  #places = h(".places");
  #letters;

  constructor(assistant) {
    this.#assistant = assistant;
    this.#letters = [lettersInput(assistant, "present"), lettersInput(assistant, "absent")];
    this.element = h(
      "details.clues",
      {},
      h("summary", {}, _("Or just give the letters that you know")),
      h(
        ".fields",
        {},
        h("fieldset.choice.field", {}, h("legend", {}, _("Placed letters")), this.#places),
        field(_("Present letters"), this.#letters[0]),
        field(_("Absent letters"), this.#letters[1]),
      ),
    );
  }

  /** The inputs are kept, since a phone's keyboard closes with the one that it is typing in. */
  draw() {
    const { puzzle } = this.#assistant;
    const { length, pattern, present, absent } = puzzle;
    if (this.#places.children.length !== length) {
      fill(this.#places, range(length).map(this.#place));
    }
    const placed = [...pattern].map((letter) => letter.replace("_", ""));
    [...this.#places.children].forEach((input, at) => (input.value = placed[at] ?? ""));
    for (const input of this.#letters) input.value = puzzle[input.name];
    this.element.hidden = boardsOf(puzzle) > 1;
    this.element.open ||= Boolean(pattern || present || absent);
  }

  #place = (at) => {
    const oninput = ({ data, isComposing }) => {
      const inputs = [...this.#places.children];
      const typed = [...((isComposing ? null : data) ?? input.value)];
      // A whole pattern may be pasted. Otherwise the newest character replaces what was there.
      const chars = typed.length === inputs.length - at ? typed : [typed.at(-1) ?? ""];
      chars.forEach((char, step) => (inputs[at + step].value = char.replace(/[\s_.?]/, "")));
      const pattern = inputs.map(({ value }) => value || "_").join("");
      this.#assistant.update({ pattern: /[^_]/.test(pattern) ? pattern : "" }, "pattern");
      if (typed.length) inputs[at + chars.length]?.focus();
    };
    const onkeydown = ({ key }) => {
      if (key === "Backspace" && !input.value) input.previousSibling?.focus();
    };
    const label = _("Place {number}", { number: at + 1 });
    const input = verbatim("input", { "aria-label": label, oninput, onkeydown });
    return input;
  };
}

/** An input for the puzzle's field of this name. */
export function lettersInput(assistant, name, attributes = {}) {
  const oninput = ({ target }) => assistant.update({ [name]: target.value }, name);
  return verbatim("input", { name, oninput, ...attributes });
}
