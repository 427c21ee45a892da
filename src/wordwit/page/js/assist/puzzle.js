// The puzzle that the assistant is helping with. Each tab has its own, which survives a reload.

import { named, setup, wordsLanguage } from "../setup.js";
import { inHand, thisTab } from "../stored.js";

const STEPS_KEPT = 50;

/**
 * What the player has said of one puzzle. Each of `rows` is {guess, marks}. A pasted row's guess is
 * null until it is saved, and its `draft` is what is typed so far. A row is `uncoloured` until the
 * player has seen to its colours. One that was all green, in a game that `wentOn`, was a lie.
 * `pastedRule` came with a paste, and goes with its rows.
 */
export const NOTHING_SAID = {
  rows: [],
  typed: "",
  pattern: "",
  present: "",
  absent: "",
  pastedRule: null,
};
const SAID = { ...NOTHING_SAID, refused: [] };

/** Keeps the puzzle, and the steps that led to it. */
export class Notes {
  #steps = thisTab.read("assist.steps") ?? [];
  #lastKind = null;

  constructor() {
    this.puzzle = inHand.recall("assist", {
      game: "wordle",
      lang: wordsLanguage(),
      length: setup.chosen.length,
      strategy: "optimal",
      goal: "mean",
      host: "classic",
      rule: "any",
      vocabulary: null,
      theme: "dictionary",
      scoring: "standard",
      tries: null,
      colours: "standard",
      shelved: {},
      ...SAID,
    });
    const game = named(setup.games, this.puzzle.game);
    const known = game.lengths?.includes(this.puzzle.length) ?? true;
    this.jot({ game: game.id, length: known ? this.puzzle.length : game.usual_length });
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  /** A step that can be undone. Changes of one `kind` in a row, such as keystrokes, make one step. */
  change(changes, kind = null) {
    if (!kind || kind !== this.#lastKind) this.#keep([...this.#steps, this.puzzle]);
    this.#lastKind = kind;
    this.jot(changes);
  }

  /** What was said of other words waits on a shelf until the player comes back to them. */
  jot(changes) {
    const [before, after] = [this.puzzle, { ...this.puzzle, ...changes }];
    if (shape(before) === shape(after)) return this.#become(after);
    const { [shape(after)]: waiting, ...shelved } = before.shelved;
    shelved[shape(before)] = Object.fromEntries(Object.keys(SAID).map((key) => [key, before[key]]));
    this.#become({ ...after, ...SAID, ...waiting, ...changes, shelved });
  }

  undo() {
    this.#become(this.#steps.at(-1));
    this.#keep(this.#steps.slice(0, -1));
    this.#lastKind = null;
  }

  #become(puzzle) {
    this.puzzle = puzzle;
    inHand.remember("assist", puzzle);
  }

  #keep(steps) {
    this.#steps = steps.slice(-STEPS_KEPT);
    thisTab.write("assist.steps", this.#steps);
  }
}

function shape(puzzle) {
  const { game, lang, length } = puzzle;
  const words = [game, named(setup.games, game).has_language && lang];
  return (isHangman(puzzle) ? words : [...words, length, boardsOf(puzzle)]).join();
}

export function isHangman({ game }) {
  return named(setup.games, game).family !== "tiles";
}

export function boardsOf({ host }) {
  return named(setup.hosts, host).fields.boards ?? 1;
}

/** Whether the game may go on after a row that is all green. */
export function mayGoOn({ host }) {
  return named(setup.hosts, host).false_wins;
}

/** Whether there is one board and an honest host, as a goal or a "what if" needs. */
export function isPlain({ host }) {
  return named(setup.hosts, host).plain;
}

export function ruleOf({ pastedRule, rule }) {
  return pastedRule ?? rule;
}

/** The fields that tell the server what is being solved, with the rows before `end`. */
export function asked(puzzle, end = undefined) {
  const { game, lang, length, scoring, tries, colours, pattern, present, absent } = puzzle;
  const known = puzzle.rows.slice(0, end).filter((row) => row.guess);
  // Rows that are asked about as coming before another did not end the game.
  const wasLie = ({ marks, wentOn }) => mayGoOn(puzzle) && isWin(marks) && (wentOn || end > 0);
  return {
    ...{ game, lang, length, scoring, tries, colours, pattern, present, absent },
    ...named(setup.hosts, puzzle.host).fields,
    rule: ruleOf(puzzle),
    rows: known.map((row) => `${row.guess}:${row.marks}${wasLie(row) ? "?" : ""}`),
  };
}

/** What is said once `rows` are pasted. If they tell of the same game, they only add to it. */
export function withPasted(puzzle, options, rows) {
  const old = puzzle.rows;
  const over = old.length > 0 && isWin(old.at(-1).marks) && !old.at(-1).wentOn;
  const agrees = ({ guess, marks }, at) =>
    (!guess || !old[at]?.guess || guess === old[at].guess) && (!over || marks === old[at]?.marks);
  if (shape({ ...puzzle, ...options }) !== shape(puzzle) || !rows.every(agrees)) {
    return { ...NOTHING_SAID, rows };
  }
  const coloured = rows.map(({ guess, marks }, at) =>
    guess ? { guess, marks } : { guess, ...old[at], marks, uncoloured: false },
  );
  return { rows: [...coloured, ...old.slice(rows.length)] };
}

/** The marks of every board, with those of one changed by `paint`. */
export function painted(marks, board, paint) {
  const replies = marks.split("/");
  return replies.with(board, paint([...replies[board]]).join("")).join("/");
}

export function isWin(marks) {
  return !/[YB]/.test(marks);
}
