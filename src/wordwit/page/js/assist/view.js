// The assistant, for a game that is being played somewhere else.

import { post } from "../api.js";
import { button, summaryButton } from "../controls.js";
import { fill, h } from "../dom.js";
import { Errand } from "../errand.js";
import { _ } from "../i18n.js";
import { speak, waiting } from "../messages.js";
import { followPuzzle, named, reopenView, setup } from "../setup.js";
import { openOptions, openPaste, summary } from "./dialogs.js";
import { HangmanEditor } from "./hangman.js";
import { isHangman, Notes, NOTHING_SAID } from "./puzzle.js";
import { TileEditor } from "./tile-editor.js";

// A tile takes two taps to turn green, and the solver need not hear of the first.
const SETTLE_MS = 120;
// Half-entered colours or letters often fit no word, which is not yet worth an alarm.
const DOUBT_MS = 900;

export async function assistView(element, _rest, signal) {
  const notes = new Notes();
  await followPuzzle(notes.puzzle);
  if (!signal.aborted) new Assistant(element, notes, signal);
}

/**
 * The frame around an editor, which has an `element`, and can `draw` it. An editor either has a
 * `question` for the player, or else a `request` for the solver, whose `answer` it then shows.
 */
class Assistant {
  #notes;
  #editor;
  #thinking;
  #tools = h(".tools");
  #card = h("section.card.editor");
  #advice = h(".answer");

  constructor(element, notes, left) {
    [this.element, this.left, this.#notes] = [element, left, notes];
    this.#thinking = new Errand(left, waiting);
    fill(element, this.#card, h(".answers", {}, this.#thinking.sign, this.#advice));
    this.refresh();
  }

  get puzzle() {
    return this.#notes.puzzle;
  }

  /** See `Notes.change`. */
  update = (changes, kind = null) => {
    this.#notes.change(changes, kind);
    this.refresh(kind ? DOUBT_MS : 0);
  };

  /** Keep what is being typed, of which the solver need not hear yet. */
  jot = (changes) => this.#notes.jot(changes);

  startOver = () => {
    this.update(NOTHING_SAID);
    this.#editor.focus();
  };

  /** For changes that may bring another language. */
  choose = async (changes) => {
    this.update(changes);
    if (await followPuzzle(this.puzzle)) reopenView();
  };

  refresh = (doubtAfter = 0) => {
    const Editor = isHangman(this.puzzle) ? HangmanEditor : TileEditor;
    if (!(this.#editor instanceof Editor)) {
      this.#editor = new Editor(this);
      fill(this.#card, this.#tools, this.#editor.element);
    }
    this.element.dataset.colours = this.puzzle.colours;
    this.#drawTools();
    this.#editor.draw();
    this.#think(doubtAfter);
  };

  #undo = async () => {
    this.#notes.undo();
    this.refresh();
    if (await followPuzzle(this.puzzle)) reopenView();
  };

  #drawTools() {
    const { title } = named(setup.games, this.puzzle.game);
    const paste = () => openPaste(this);
    fill(
      this.#tools,
      summaryButton(title, summary(this.puzzle), () => openOptions(this)),
      button(".bare", "paste", _("Paste a result"), paste),
      button(".bare", "undo", _("Undo"), this.#undo, {
        disabled: !this.#notes.canUndo,
        "data-repeats": true,
      }),
      button(".bare", "bin", _("Start over"), this.startOver),
    );
  }

  #think(doubtAfter) {
    const editor = this.#editor;
    const question = editor.question();
    if (question) {
      this.#thinking.stop();
      return this.#show(question);
    }
    this.#thinking.run(async (signal) => {
      this.#advice.setAttribute("aria-busy", "true");
      this.#advice.inert = true; // what it offers was meant for other rows
      const patience = pause(doubtAfter);
      await pause(SETTLE_MS);
      const reply = await post("suggest", editor.request(), signal).catch((error) => ({ error }));
      if (reply.error || reply.widened) await patience;
      if (signal.aborted) return;
      this.#show(!reply.error?.passing && editor.answer(reply));
      if (reply.error?.passing) throw reply.error;
      const { check, remaining, tries, move } = reply.messages ?? {};
      speak(reply.error?.repairs && reply.error.message, check, remaining, tries, move);
    });
  }

  #show(content) {
    fill(this.#advice, content);
    this.#advice.removeAttribute("aria-busy");
    this.#advice.inert = false;
  }
}

function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
