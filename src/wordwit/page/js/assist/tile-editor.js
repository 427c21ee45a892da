// Telling the assistant of a tile game: its rows, and letters that are known without them.

import { impatient, post } from "../api.js";
import { button } from "../controls.js";
import { fill, focusOn, h } from "../dom.js";
import { Errand } from "../errand.js";
import { _ } from "../i18n.js";
import { loading, problem, speak, toast } from "../messages.js";
import { addPastAnswers, pastAnswers } from "../past.js";
import { requestReview } from "../review/draft.js";
import { legend, tileText, wordText } from "../tiles.js";
import { contradiction, suggestion } from "./advice.js";
import { Clues } from "./clues.js";
import { openPaste } from "./dialogs.js";
import { asked, isPlain, isWin, mayGoOn, painted } from "./puzzle.js";
import { askForColours, askForWords } from "./questions.js";
import { rowList, wordForm } from "./rows.js";
import { WhatIf } from "./what-if.js";

export class TileEditor {
  #assistant;
  #reading;
  #clues;
  #whatIf;
  #rows = h("div");
  #trouble = h("div");
  #refused = h(".words.refused");
  #form = wordForm(_("Your guess"), _("Add"), "guess", {
    submit: (text) => this.#add(text),
    type: (typed) => this.#assistant.jot({ typed }),
  });

  #actions = {
    use: (word) => this.#add(word, true),
    refuse: (word) => this.#assistant.update({ refused: [...this.#puzzle.refused, word] }),
    clear: () => this.#assistant.startOver(),
    remove: (at) => {
      this.#assistant.update({ rows: this.#puzzle.rows.toSpliced(at, 1) });
      this.focus();
    },
    edit: (at) => {
      const { guess, draft } = this.#puzzle.rows[at];
      if (guess) this.#actions.draft(at, draft === undefined ? guess : undefined);
      this.draw();
      focusOn(this.#rows, "row " + at);
    },
    draft: (at, draft) => this.#assistant.jot(this.#withRow(at, { draft })),
    save: (at) => this.#save(at),
    recolour: (at, board, place, mark) => {
      const marks = painted(this.#puzzle.rows[at].marks, board, (tiles) => tiles.with(place, mark));
      this.#assistant.update(
        this.#withRow(at, { marks, uncoloured: false, wentOn: false }),
        "row " + at,
      );
      speak(tileText("", mark));
    },
    win: (at, board) => {
      const marks = painted(this.#puzzle.rows[at].marks, board, (tiles) => tiles.fill("G"));
      this.#assistant.update(this.#withRow(at, { marks, uncoloured: !isWin(marks) }));
    },
    confirm: (at) => this.#assistant.update(this.#withRow(at, { uncoloured: false })),
    correct: ({ row, board, marks }) => {
      this.#assistant.update(this.#withRow(row - 1, { marks }));
      focusOn(this.#rows, `tile ${row - 1} ${board - 1} 0`);
    },
  };

  constructor(assistant) {
    this.#assistant = assistant;
    this.#reading = new Errand(assistant.left, loading);
    this.#clues = new Clues(assistant);
    this.#whatIf = new WhatIf(assistant.left, () => this.request(), this.#actions.use);
    this.#form.addEventListener("paste", (event) => this.#onPaste(event));
    const guide = _("Add each guess that you played, then tap its tiles to match their colours.");
    this.element = h(
      ".entry",
      {},
      [this.#rows, this.#form, this.#trouble, this.#reading.sign],
      [
        h("p.about", {}, guide),
        legend(assistant.puzzle.scoring),
        this.#refused,
        this.#clues.element,
      ],
    );
  }

  get #puzzle() {
    return this.#assistant.puzzle;
  }

  draw() {
    const { rows, refused, typed } = this.#puzzle;
    const forgive = (word) => {
      const onclick = () =>
        this.#assistant.update({ refused: refused.filter((it) => it !== word) });
      const title = _("Allow {word} again", { word: wordText(word) });
      return h("button", { type: "button", title, "aria-label": title, onclick }, word, " ×");
    };
    this.#reading.stop(); // it was reading for other rows
    this.#whatIf.forget();
    fill(this.#rows, rows.length > 0 && rowList(this.#puzzle, this.#actions));
    fill(this.#refused, refused.length > 0 && [_("Your game refuses:"), refused.map(forgive)]);
    fill(this.#trouble);
    this.#form.elements[0].value = typed;
    this.#clues.draw();
  }

  /** Not on a phone, whose keyboard would cover the advice. */
  focus() {
    if (!byTouch()) focusOn(this.#form, "guess");
  }

  question() {
    const { rows } = this.#puzzle;
    if (rows.some((row) => !row.guess)) return askForWords(rows);
    return rows.at(-1)?.uncoloured && askForColours(rows, this.#actions);
  }

  request() {
    const { strategy, goal, vocabulary, refused } = this.#puzzle;
    const past = pastAnswers(this.#puzzle);
    return { ...asked(this.#puzzle), strategy, goal, vocabulary, refused, past };
  }

  answer({ error, ...advice }) {
    if (error) return contradiction(error, this.#actions);
    const { rows, strategy } = this.#puzzle;
    const goOn = () => this.#assistant.update(this.#withRow(rows.length - 1, { wentOn: true }));
    const ending = advice.solved && {
      review: this.#reviewer(advice),
      keep: this.#keeper(advice),
      goOn: mayGoOn(this.#puzzle) && goOn,
    };
    const whatIf = isPlain(this.#puzzle) && this.#whatIf.element;
    const ranked = strategy !== "optimal";
    return suggestion(advice, { ...this.#actions, ...ending }, { whatIf, ranked });
  }

  #reviewer({ obeyed_rule: rule, candidates }) {
    const { game, lang, scoring, tries, vocabulary, pattern, present, absent } = this.#puzzle;
    const options = { game, lang, scoring, tries, vocabulary, rule };
    const guesses = this.#puzzle.rows.map((row) => row.guess);
    const secrets = candidates.flat();
    const secret = secrets.length > 1 ? secrets.join(",") : null;
    const review = () => requestReview({ ...options, pattern, present, absent, guesses, secret });
    return (this.#puzzle.host === "classic" || secret) && review;
  }

  #keeper({ candidates }) {
    const [secrets, past] = [candidates.flat(), pastAnswers(this.#puzzle)];
    const keep = () => {
      addPastAnswers(this.#puzzle, secrets);
      this.#assistant.refresh();
    };
    return secrets.some((secret) => !past.includes(secret)) && keep;
  }

  #withRow(at, changes) {
    const { rows } = this.#puzzle;
    return { rows: rows.with(at, { ...rows[at], ...changes }) };
  }

  #add(text, fromAdvice = false) {
    this.#reading.run(async (signal) => {
      const at = this.#puzzle.rows.length;
      const { row, error } = await this.#read(text, at, signal);
      if (error) return this.#complain(error, () => this.#add(text));
      const rows = this.#puzzle.rows.map((each) => ({ ...each, uncoloured: false }));
      const uncoloured = !text.includes(":") && !isWin(row.marks);
      const typed = this.#puzzle.typed === text ? "" : this.#puzzle.typed;
      this.#assistant.update({ rows: [...rows, { ...row, uncoloured }], typed });
      if (fromAdvice || byTouch()) {
        focusOn(this.#rows, `tile ${at} 0 0`);
        this.#rows.querySelector("li:last-child").scrollIntoView({ block: "nearest" });
      }
    });
  }

  /** Every row that has been typed in. It keeps its colours, unless new ones follow a colon. */
  #save(from) {
    this.#reading.run(async (signal) => {
      const drafts = this.#puzzle.rows.map(({ draft }) => draft?.trim() && draft);
      const read = await Promise.all(
        drafts.map((text, at) => text && this.#read(text, at, signal)),
      );
      const rows = this.#puzzle.rows.map((old, at) => {
        const row = old.draft === drafts[at] && read[at]?.row;
        if (!row) return old;
        return old.draft.includes(":") ? row : { ...old, guess: row.guess, draft: undefined };
      });
      this.#assistant.update({ rows });
      const faulty = read.findIndex((each) => each?.error);
      if (faulty >= 0) {
        const { error } = read[faulty];
        const message = _("Row {row}: {problem}", { row: faulty + 1, problem: error.message });
        this.#complain({ ...error, message }, () => this.#save(from));
      }
      const next = faulty >= 0 ? faulty : rows.findIndex((each) => !each.guess);
      focusOn(this.#rows, next < 0 ? `tile ${from} 0 0` : "row " + next);
    });
  }

  /** Resolves to a `row`, or to the `error` in the text. Trouble with the connection is thrown. */
  async #read(text, before, signal) {
    try {
      const body = { ...asked(this.#puzzle, before), text };
      const { notices, ...row } = await post("row", body, impatient(signal));
      if (notices) toast(notices.join(" "));
      return { row };
    } catch (error) {
      if (error.passing || signal.aborted) throw error;
      return { error };
    }
  }

  /** An error may name the `colours` in which the text would make sense. */
  #complain(error, retry) {
    const adopt = () => {
      this.#assistant.update({ colours: error.colours });
      retry();
    };
    const offer = error.colours && button("", null, _("I am playing «5 букв»"), adopt);
    fill(this.#trouble, h(".failure", {}, problem(error), offer));
  }

  #onPaste(event) {
    const text = event.clipboardData.getData("text").trim();
    if (!text.includes("\n")) return;
    event.preventDefault();
    openPaste(this.#assistant, text);
  }
}

function byTouch() {
  return matchMedia("(pointer: coarse)").matches;
}
