// Telling the assistant of a game of Hangman, and the letter that it advises.

import { button, field } from "../controls.js";
import { h, paragraphs, range } from "../dom.js";
import { _ } from "../i18n.js";
import { problem } from "../messages.js";
import { glyph } from "../tiles.js";
import { lettersInput } from "./clues.js";
import { likelyAndRarer, wordList } from "./words.js";

const USUAL_LENGTHS = range(12).map((step) => 3 + step);
const WORDS_OF_PART = 12;

export class HangmanEditor {
  #assistant;
  #inputs;

  constructor(assistant) {
    this.#assistant = assistant;
    this.#inputs = [
      lettersInput(assistant, "pattern", { placeholder: "_ a _ _ a _", class: "pattern" }),
      lettersInput(assistant, "absent"),
    ];
    this.element = h(
      ".entry",
      {},
      field(_("The word so far, with _ for each hidden letter"), this.#inputs[0]),
      field(_("Wrong letters"), this.#inputs[1]),
    );
  }

  draw() {
    for (const input of this.#inputs) input.value = this.#assistant.puzzle[input.name];
  }

  focus() {}

  question() {
    if (this.#assistant.puzzle.pattern.trim()) return null;
    const lengths = USUAL_LENGTHS.map((length) =>
      button("", null, length, () => this.#assistant.update({ pattern: "_".repeat(length) })),
    );
    const title = h("h2", {}, _("How long is the word?"));
    const phrase = h("p.about", {}, _("For a phrase, type its blanks above: ___ _____"));
    return h("section.card.verdict", {}, title, h(".lengths", {}, lengths), phrase);
  }

  request() {
    const { game, lang, tries, theme, pattern, absent } = this.#assistant.puzzle;
    return { game, lang, tries, theme, pattern, absent };
  }

  answer({ error, ...advice }) {
    if (error) return h("section.card", {}, problem(error));
    const { messages, solved } = advice;
    const title = h("h2", {}, messages.move);
    if (solved) {
      const again = button(".primary", "again", _("Start over"), this.#assistant.startOver);
      return h("section.card.verdict", {}, title, again);
    }
    const tries = messages.tries && h("p.caution", {}, messages.tries);
    return [
      h("section.card.verdict", {}, tries, title, advice.guess && this.#outcome(advice)),
      h("section.card", {}, this.#words(advice)),
    ];
  }

  /** Each open word of a phrase has the last of the lines, in order, and words of its own. */
  #words(advice) {
    const [{ pattern, parts, candidates }, lines] = [advice, advice.messages.remaining];
    if (!candidates.length) return paragraphs(lines);
    if (parts[0].pattern === pattern) {
      const win = (word) => this.#assistant.update({ pattern: word });
      return [paragraphs(lines), likelyAndRarer(candidates, advice, win)];
    }
    const first = lines.length - parts.length;
    return lines.map((line, at) => [
      h("p", {}, line),
      at >= first && wordList(parts[at - first].candidates, advice, null, WORDS_OF_PART),
    ]);
  }

  /** The player shows where the advised letter turned up, if anywhere. */
  #outcome({ guess, pattern, misses }) {
    const chars = [...pattern];
    const sayWhere = () =>
      this.#assistant.update(
        chars.includes(guess) ? { pattern: chars.join("") } : { absent: misses + guess },
      );
    const done = button(".primary", null, _("It is not in the word"), sayWhere);
    const place = (char, at) => {
      if (char !== "_") return h("span.tile", { "data-given": true }, glyph(char));
      const onclick = ({ target }) => {
        const found = chars[at] === "_";
        chars[at] = found ? guess : "_";
        target.textContent = found ? glyph(guess) : "";
        target.ariaPressed = found;
        done.lastChild.textContent = chars.includes(guess) ? _("Done") : _("It is not in the word");
      };
      const label = _("Place {number}", { number: at + 1 });
      const described = { "aria-label": label, "aria-pressed": "false" };
      return h("button.tile", { type: "button", onclick, "data-repeats": true, ...described });
    };
    const words = [[]];
    chars.forEach((char, at) =>
      char === " " ? words.push([]) : words.at(-1).push(place(char, at)),
    );
    const columns = Math.min(Math.max(...words.map((places) => places.length)), 10);
    return [
      h("p", {}, _("If it is in the word, tap each of its places.")),
      h(
        ".slots",
        { "--columns": columns },
        words.map((places) => h(".row", {}, places)),
      ),
      done,
    ];
  }
}
