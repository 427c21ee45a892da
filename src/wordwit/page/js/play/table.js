// One game on the screen: the letters being typed, and the server's replies to them.

import { get, impatient, post } from "../api.js";
import { fill, focusHome, h, paragraphs } from "../dom.js";
import { Errand } from "../errand.js";
import { _, filled } from "../i18n.js";
import { loading, showNotices, speak } from "../messages.js";
import { setup } from "../setup.js";
import { useCapitals } from "../tiles.js";
import { boards, replyText, shakeDraft, showDraft, showLatestRows } from "./boards.js";
import { keepDraft, recallDraft } from "./drafts.js";
import { ending } from "./ending.js";
import { hangman, patternText } from "./gallows.js";
import { keyboard } from "./keyboard.js";

export class Table {
  stage = h(".stage", { role: "group", "aria-label": _("Game") });
  remark = h(".remark");
  controls = h(".controls");
  game = null;
  #status = h("p.status");
  #said = h("div");
  #draft = "";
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
    fill(this.#status, !game.ending && (game.turns ? game.status : game.opening.join(" ")));
    this.#type(recallDraft(game));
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
      this.#type(this.game.boards ? hint.guess : "");
      this.say(hint.messages, ".advice");
    };
    this.#thinking.run((signal) => this.#play(signal, work));
  }

  say(lines, look, ...offers) {
    fill(this.#said, h(".bubble" + look, { tabindex: 0 }, paragraphs(lines), offers));
    speak(lines);
  }

  async #obey(key, warnedOf) {
    const { game } = this;
    const letters = [...this.#draft];
    const letter = game.keys[key] ?? game.keys[key.toLowerCase()];
    if (key === "Enter") {
      if (letters.length) await this.#send(this.#draft, warnedOf === this.#draft);
    } else if (key === "Backspace") {
      this.#type(letters.slice(0, -1).join(""));
    } else if (!letter) {
      if (/\p{L}/u.test(key)) this.say([filled(setup.wrong_layout, { char: key })], ".refusal");
    } else if (!game.boards) {
      await this.#send(letter, false);
    } else if (letters.length < game.length) {
      this.#type(this.#draft + letter, true);
    }
  }

  /** A guess names its turn, so that it counts once however often it is sent. */
  #send(guess, insist, turn = this.game.turns) {
    this.#hush();
    const work = async (path, signal) => {
      const { move, ...game } = await post(path + "/guesses", { guess, insist, turn }, signal);
      if (move.accepted) {
        this.#type("");
        this.show(game, move);
        const reply = game.boards ? replyText(game) : [...move.messages, patternText(game)];
        return speak(reply, game.ending?.messages ?? game.status);
      }
      // Another window may have played meanwhile, or the last reply was lost.
      if (!this.shows(game)) this.show(game);
      shakeDraft(this.stage);
      this.say(move.messages, ".refusal");
      this.#warnedOf = move.may_insist ? guess : null;
    };
    const retry = () => this.inTurn(() => this.#send(guess, insist, turn));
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
      const letters = [...this.#draft];
      await this.redeal(signal);
      const { keys, length } = this.game;
      if (letters.length <= length && letters.every((it) => keys[it])) this.#type(letters.join(""));
      this.say([_("That game has been deleted, so here is a new one.")], ".notice");
    }
  }

  #end(game) {
    this.show(game, {});
    speak(game.ending.messages);
  }

  #type(draft, added = false) {
    this.#draft = draft;
    keepDraft(this.game, draft);
    this.#hush();
    this.#asking.dismiss();
    showDraft(this.stage, this.game, draft, added);
    showLatestRows(this.stage);
  }

  /** Whatever was said, or is being worked out, was about another guess. */
  #hush() {
    this.#warnedOf = null;
    this.#thinking.stop();
    fill(this.#said);
  }
}
