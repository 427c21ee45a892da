// One game on the screen: the letters being typed, and the server's replies to them.

import { get, impatient, post } from "../api.js";
import { button } from "../controls.js";
import { fill, focusHome, h, paragraphs } from "../dom.js";
import { Errand } from "../errand.js";
import { _, filled, today } from "../i18n.js";
import { loading, showNotices, speak } from "../messages.js";
import { setup } from "../setup.js";
import { useCapitals } from "../tiles.js";
import { markIfUnknown, wordsLeft } from "./aids.js";
import { boards, replyText, shakeDraft, showDraft, showLatestRows } from "./boards.js";
import { Draft } from "./draft.js";
import { ending } from "./ending.js";
import { askForWord, hangman, patternText } from "./gallows.js";
import { keepDraft, recallDraft } from "./kept-drafts.js";
import { keyboard, WHOLE_WORD } from "./keyboard.js";

export class Table {
  stage = h(".stage", { role: "group", "aria-label": _("Game") });
  remark = h(".remark");
  controls = h(".controls");
  game = null;
  #status = h("p.status");
  #said = h("div");
  #draft = null;
  // Stops the check of the draft, once that has changed.
  #checking = new AbortController();
  // The guess that the warning in view is about.
  #warnedOf = null;
  #queue = Promise.resolve();
  #failures = 0;
  #asking;
  #thinking;

  /**
   * `onchange` hears of each new state of the game, `next` gives the way on from an ending, and
   * `redeal` shows another game in the place of one that is gone.
   */
  constructor({ onchange, next, redeal }, left) {
    Object.assign(this, { onchange, next, redeal, left });
    [this.#asking, this.#thinking] = [new Errand(left, loading), new Errand(left)];
    fill(this.remark, this.#status, this.#said, this.#asking.sign, this.#thinking.sign);
    new ResizeObserver(() => showLatestRows(this.stage)).observe(this.stage);
  }

  show(game, move = null) {
    this.game = game;
    useCapitals(game.keys);
    this.onchange(game, move);
    showNotices(game.notices);
    const fresh = Boolean(move?.accepted);
    const press = (key) => this.press(key, game);
    this.stage.style.setProperty("--turns", game.turns);
    fill(this.stage, game.boards ? boards(game, fresh) : hangman(game, move));
    fill(this.controls, game.ending ? ending(game, fresh, this.next(game)) : keyboard(game, press));
    fill(this.#status, !game.ending && this.#standing(game));
    this.#write(recallDraft(game));
    showLatestRows(this.stage);
    if (game.ending && move) focusHome();
  }

  shows(game) {
    return ["id", "turns", "state"].every((key) => game[key] === this.game?.[key]);
  }

  /** A key on the screen is `meant` for its own game, and not for one that is on its way. */
  press = (key, meant = null) => {
    const warnedOf = this.#warnedOf; // only a player who has seen a warning can insist
    const failures = this.#failures; // keys behind a guess that fails would each wait in vain
    this.inTurn(() => {
      const same = failures === this.#failures && (!meant || meant.id === this.game.id);
      return same && this.game?.state === "playing" && this.#obey(key, warnedOf);
    });
  };

  /** Keys that are pressed while a guess is on its way wait for its reply. */
  inTurn(step) {
    const done = this.#queue.then(() => this.left.aborted || step());
    this.#queue = done.catch(() => {});
    return done;
  }

  /** For work that is in turn. If it fails, "Try again" does `retry`. */
  async ask(work, retry) {
    const done = await this.#asking.run((signal) => work(impatient(signal)), retry);
    if (!done) this.#failures++;
    return done;
  }

  giveUp() {
    return this.#play(impatient(this.left), async (path, signal) => {
      this.#end(await post(path + "/give-up", {}, signal));
    });
  }

  hint() {
    focusHome(); // so that Enter plays the guess
    fill(this.#said);
    const work = async (path, signal) => {
      const hint = await get(path + "/hint", {}, signal);
      if (!this.game.boards || !hint.guess) return this.say(hint.messages, ".advice");
      const write = () => {
        this.#write(hint.guess);
        this.say(hint.messages, ".advice");
      };
      // The player's own letters give way only if they say so.
      if (hint.guess.startsWith(this.#draft.text)) write();
      else this.say(hint.messages, ".advice", button("", null, _("Type it in"), write));
    };
    this.#thinking.run((signal) => this.#play(signal, work));
  }

  say(lines, look, ...offers) {
    fill(this.#said, h(".bubble" + look, { tabindex: 0 }, paragraphs(lines), offers));
    speak(lines);
  }

  async #obey(key, warnedOf) {
    const [{ game }, draft] = [this, this.#draft];
    const letter = game.keys[key] ?? game.keys[key.toLowerCase()];
    const edited = game.boards && draft.after(key, letter);
    if (edited) {
      if (edited !== draft) this.#type(edited, letter ? draft.next : -1);
    } else if (letter) {
      await this.#send({ guess: letter });
    } else if (key === WHOLE_WORD) {
      askForWord((guess) => this.inTurn(() => this.#send({ guess, word: true })));
    } else if (key === "Enter" && draft.hasBlanks) {
      shakeDraft(this.stage);
      this.say([_("Fill the blank tiles first.")], ".refusal");
    } else if (key === "Enter") {
      if (draft.text) await this.#send({ guess: draft.text, insist: warnedOf === draft.text });
    } else if (/^\p{L}$/u.test(key)) {
      this.say([filled(setup.wrong_layout, { char: key })], ".refusal");
    }
  }

  /** A guess names its turn, so that it counts once however often it is sent. */
  #send(guess, turn = this.game.turns) {
    this.#hush();
    const work = async (path, signal) => {
      const body = { ...guess, turn, today: today() };
      const { move, ...game } = await post(path + "/guesses", body, signal);
      if (move.accepted) {
        this.#write("");
        this.show(game, move);
        const reply = game.boards ? replyText(game) : [...move.messages, patternText(game)];
        return speak(reply, game.ending?.messages ?? game.status);
      }
      // Another window may have played meanwhile, or the last reply was lost.
      if (!this.shows(game)) this.show(game);
      shakeDraft(this.stage);
      this.say(move.messages, ".refusal");
      this.#warnedOf = move.may_insist ? guess.guess : null;
    };
    const retry = () => this.inTurn(() => this.#send(guess, turn));
    return this.ask((signal) => this.#play(signal, work), retry);
  }

  /** Do `work(path, signal)` with the game, which may have been ended or deleted elsewhere. */
  async #play(signal, work) {
    const path = "games/" + this.game.id;
    try {
      await work(path, signal);
    } catch (error) {
      if (error.code === "game-over") return this.#end(await get(path, {}, signal));
      if (error.code !== "not-found") throw error;
      const { letters, text } = this.#draft;
      await this.redeal(signal);
      const { keys, length } = this.game;
      if (letters.length <= length && letters.every((it) => keys[it])) this.#write(text);
      this.say([_("That game has been deleted, so here is a new one.")], ".notice");
    }
  }

  #end(game) {
    this.show(game, {});
    speak(game.ending.messages);
  }

  #standing(game) {
    if (!game.turns) return game.opening.join(" ");
    const words = game.wrong_words?.join(", ");
    const wrong = words && " " + _("Wrong words: {words}.", { words });
    return [game.status, wrong, wordsLeft(game, this.left)];
  }

  #write(text) {
    this.#type(new Draft(text, this.game.length));
  }

  #type(draft, typed = -1) {
    this.#draft = draft;
    keepDraft(this.game, draft.text);
    this.#hush();
    this.#asking.dismiss();
    showDraft(this.stage, draft, typed, (at) => this.inTurn(() => this.#type(this.#draft.on(at))));
    this.#checking.abort();
    this.#checking = new AbortController();
    if (draft.isWhole) markIfUnknown(this.stage, this.game, draft.text, this.#checking.signal);
    showLatestRows(this.stage);
  }

  /** Whatever was said, or is being worked out, was about another guess. */
  #hush() {
    this.#warnedOf = null;
    this.#thinking.stop();
    fill(this.#said);
  }
}
