// The view in which games are played: which game is on the table.

import { get, impatient, post } from "../api.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { _, today } from "../i18n.js";
import { speak } from "../messages.js";
import { followPuzzle, named, setup } from "../setup.js";
import { inHand } from "../stored.js";
import {
  choiceFor,
  isStale,
  isUnderWay,
  optionsOf,
  rememberChoice,
  requestFor,
  todays,
} from "./choices.js";
import { EarlyBoard } from "./early.js";
import { listenToKeys } from "./keyboard.js";
import { openOptions } from "./options.js";
import { Table } from "./table.js";
import { toolbar } from "./toolbar.js";

/** The address may end in a challenge code. */
export async function playView(element, [code], left) {
  const bar = h(".toolbar");
  const table = new Table({ onchange, next, redeal }, left);
  const early = new EarlyBoard(table, bar, code, left);
  const others = { unfinished: [], offered: false };
  const chosen = () => choiceFor(table.game.game);
  const actions = {
    switchTo: (name) => change((signal) => resume(name, signal)),
    open: (id) => change((signal) => takeUp(id, signal)),
    daily: () => change((signal) => begin(todays(chosen()), signal)),
    again: () => change((signal) => beginAnew({ ...chosen(), mode: "free" }, signal)),
    another: () => change((signal) => begin({ ...chosen(), mode: "free" }, signal, false)),
    hint: () => table.inTurn(() => table.hint()),
    giveUp: () => table.inTurn(() => table.giveUp()),
    choose(changes = {}) {
      // Once today's puzzle is over, new options can only be meant for another game.
      const done = table.game.ending && table.game.daily === today();
      const start = (choice) => table.inTurn(() => beginAnew(choice, impatient(left)));
      openOptions({ ...chosen(), ...(done && { mode: "free" }), ...changes }, start);
    },
  };

  function drawBar() {
    const unfinished = others.unfinished.filter(({ id }) => id !== table.game?.id);
    if (table.game) fill(bar, toolbar(table.game, { ...others, unfinished }, actions));
  }

  function onchange(game, move) {
    inHand.remember("play", { game: game.game });
    rememberChoice(game.game, { id: game.id, ...(move && { moved: Date.now() }) });
    others.offered = !move && !isUnderWay(game);
    drawBar();
    early.giveWay(game);
  }

  function next(game) {
    const newDay = choiceFor(game.game).day !== today() && game.daily !== today();
    const calendar = () => actions.choose({ mode: "archive", date: game.daily });
    return newDay
      ? { label: _("Today's puzzle"), run: actions.daily, calendar }
      : { label: _("Play again"), run: actions.again, calendar };
  }

  function redeal(signal) {
    return begin(chosen(), signal);
  }

  /** Change the game on the table. If that fails, the bar goes back to the game that is there. */
  function change(work) {
    return table.inTurn(async () => {
      if (!(await table.ask(work, () => change(work)))) drawBar();
    });
  }

  /** A game's sentences come in the page's language, which may have to follow its words first. */
  async function fetched(request) {
    const game = await request();
    return (await followPuzzle(game)) ? request() : game;
  }

  async function begin(choice, signal, resume = true) {
    const game = await fetched(() => post("games", requestFor(choice, resume), signal));
    // A friend's options are theirs: they do not pass to the next game.
    const mode = choice.mode === "daily" ? "daily" : "free";
    const kept = choice.mode === "challenge" ? {} : { ...choice, mode };
    rememberChoice(game.game, { ...kept, day: today(), secret: null });
    lay(game);
    speak(game.ending?.messages ?? game.opening);
    if (game.remarks.length) table.say(game.remarks, ".notice");
  }

  /** For a player who expects an empty board, and may get one that they had left. */
  async function beginAnew(choice, signal) {
    await begin(choice, signal);
    const { game } = table;
    if (!game.counted || !isUnderWay(game)) return;
    const lines = game.remarks.length ? game.remarks : [_("You have already begun this game.")];
    table.say(lines, ".notice", button("", null, _("Start a new one"), actions.another));
  }

  async function takeUp(id, signal) {
    const game = await fetched(() => get("games/" + id, {}, signal));
    const mode = game.daily === today() ? "daily" : "free";
    rememberChoice(game.game, { ...(game.counted && optionsOf(game)), mode, day: today() });
    lay(game);
  }

  async function resume(name, signal) {
    const choice = choiceFor(name);
    const request = () => get("games/" + choice.id, {}, signal);
    const game = choice.id && (await fetched(request).catch(ignoreIfGone));
    if (!game) await begin(choice, signal);
    else if (isStale(game, choice)) await begin(todays(choice), signal);
    else lay(game);
  }

  function lay(game) {
    table.show(game);
    // The offer is an extra, and the game can do without it.
    get("unfinished", {}, left).then(
      ({ games }) => {
        others.unfinished = games;
        drawBar();
      },
      () => {},
    );
  }

  /** While the page was hidden, the day may have turned or another window may have played. */
  async function catchUp() {
    const seen = table.game;
    if (document.hidden || !seen) return;
    const game = await get("games/" + seen.id, {}, left).catch(() => null);
    if (!game || seen !== table.game) return;
    if (!table.shows(game) || chosen().day !== today()) actions.switchTo(game.game);
  }

  async function start(signal) {
    let refusal;
    if (code) {
      const challenge = { lang: document.documentElement.lang, mode: "challenge", code };
      refusal = await begin(challenge, signal).catch(unlessPassing);
      // Not before, or a reload after a failure would lose the challenge.
      history.replaceState(null, "", "#/play");
    }
    if (!table.game) await resume(named(setup.games, inHand.recall("play").game).id, signal);
    if (refusal) table.say([refusal.message], ".refusal");
  }

  Object.assign(element, { tabIndex: -1 }).toggleAttribute("data-home");
  fill(element, bar, table.stage, table.remark, table.controls);
  listenToKeys(early.press, left);
  document.addEventListener("visibilitychange", catchUp, { signal: left });
  await change(start);
}

function ignoreIfGone(error) {
  if (error.code !== "not-found") throw error;
}

function unlessPassing(error) {
  if (error.passing || error.code === "abandoned") throw error;
  return error;
}
