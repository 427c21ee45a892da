// A board to type on while a static site's Python is starting.

import { host } from "../api.js";
import { fill, h } from "../dom.js";
import { _, today } from "../i18n.js";
import { loading } from "../messages.js";
import { named, setup } from "../setup.js";
import { inHand, thisTab } from "../stored.js";
import { useCapitals } from "../tiles.js";
import { boards, showDraft } from "./boards.js";
import { choiceFor, isStale } from "./choices.js";
import { Draft } from "./draft.js";
import { hangman } from "./gallows.js";
import { recallDraft } from "./kept-drafts.js";
import { keyboard } from "./keyboard.js";
import { toolbar } from "./toolbar.js";

/** It only echoes the keys. The table is given them all once it has the real game. */
export class EarlyBoard {
  #keys = null;
  #game = null;
  #draft = null;
  #sign = h(".early");

  /** A challenge's `code` can be read only by Python, so it has no board yet. */
  constructor(table, bar, code, left) {
    Object.assign(this, { table, bar });
    if (!host.isStarting()) return;
    const { id } = named(setup.games, inHand.recall("play").game);
    this.#keys = [];
    this.#game = code ? null : likelyGame(choiceFor(id));
    if (this.#game) this.#draw();
    for (const key of thisTab.read("early-keys") ?? []) this.press(key);
    const warn = (event) => this.#sign.isConnected && event.preventDefault();
    addEventListener("beforeunload", warn, { signal: left });
    left.addEventListener("abort", () => thisTab.write("early-keys", null));
  }

  press = (key) => {
    if (!this.#keys) return this.table.press(key);
    thisTab.write("early-keys", (this.#keys = [...this.#keys, key]));
    if (this.#game && !this.#sign.isConnected) this.#echo(key);
  };

  /** Call it whenever the table shows a game. */
  giveWay(game) {
    if (setup.blanks) inHand.remember("shown", { [game.game]: game });
    if (!this.#keys) return;
    const keys = this.#keys;
    thisTab.write("early-keys", (this.#keys = null));
    this.bar.inert = false;
    this.#sign.remove();
    for (const key of keys) this.table.press(key);
  }

  #draw() {
    const [game, { stage, controls }] = [this.#game, this.table];
    useCapitals(game.keys);
    fill(this.bar, toolbar(game, { unfinished: [] }, {}));
    this.bar.inert = true;
    fill(stage, game.boards ? boards(game, false) : hangman(game, null));
    fill(controls, !game.ending && keyboard(game, this.press));
    this.#draft = new Draft(recallDraft(game), game.length);
    showDraft(stage, this.#draft);
  }

  #echo(key) {
    const game = this.#game;
    const letter = game.keys[key] ?? game.keys[key.toLowerCase()];
    if (game.ending) return;
    if (game.boards ? key === "Enter" && this.#draft.text : letter) {
      fill(this.#sign, loading(_("Still loading. Your guess will be played.")));
      return this.table.remark.append(this.#sign);
    }
    const typed = letter ? this.#draft.next : -1;
    this.#draft = this.#draft.after(key, letter) ?? this.#draft;
    showDraft(this.table.stage, this.#draft, typed);
  }
}

/** The game as it was last shown, or else an empty board of the right shape, if there is one. */
function likelyGame(choice) {
  const shown = inHand.recall("shown")[choice.game];
  if (shown?.id === choice.id && shown && !isStale(shown, choice)) return shown;
  const { has_language: hasWords } = named(setup.games, choice.game);
  const blank = setup.blanks.find(
    ({ game, lang, length, boards }) =>
      game === choice.game &&
      (!hasWords || lang === choice.lang) &&
      (!boards || (length === choice.length && choice.variant === "classic")),
  );
  return blank && { ...blank, daily: today() };
}
