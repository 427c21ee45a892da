// A lesson: with a code in the address a pupil plays it, and without one a teacher sets it.

import { post } from "../api.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { _ } from "../i18n.js";
import { listenToKeys } from "../play/keyboard.js";
import { Table } from "../play/table.js";
import { confirmGivingUp } from "../play/toolbar.js";
import { share } from "../sharing.js";
import { lessonForm } from "./form.js";

export async function lessonView(element, [code], left) {
  if (!code) return lessonForm(element, left);
  const bar = h(".toolbar");
  const table = new Table({ onchange: drawBar, next, redeal: goOn }, left);
  const inTurn = (work) => table.inTurn(() => table.ask(work, () => inTurn(work)));
  let progress;

  function drawBar(game) {
    const over = { disabled: game.state !== "playing" };
    const hint = () => table.inTurn(() => table.hint());
    const giveUp = () => confirmGivingUp(game, () => table.inTurn(() => table.giveUp()));
    const heading = h(
      ".heading",
      {},
      h("strong", {}, progress.title),
      h("small", {}, progress.standing),
    );
    const tools = [
      progress.allows_hints && button(".bare", "hint", _("Hint"), hint, over),
      button(".bare", "flag", _("Give up"), giveUp, over),
    ];
    fill(bar, h(".tools", {}, heading, tools));
  }

  function next() {
    const last = progress.results.length + 1 === progress.count;
    return { label: last ? _("See the summary") : _("Next word"), run: () => inTurn(goOn) };
  }

  async function goOn(signal, again = false) {
    progress = await post("lessons/play", { lesson: code, again }, signal);
    element.classList.toggle("play", Boolean(progress.game));
    if (!progress.game) {
      const anew = () => inTurn((signal) => goOn(signal, true));
      return fill(element, summary(progress, anew));
    }
    fill(element, bar, table.stage, table.remark, table.controls);
    table.show(progress.game);
  }

  Object.assign(element, { tabIndex: -1 }).toggleAttribute("data-home");
  fill(element, table.remark);
  listenToKeys(table.press, left);
  await inTurn(goOn);
}

function summary({ title, standing, results, summary: text }, anew) {
  const lines = results.map(({ word, won, outcome }) =>
    h("li", { "data-won": won }, h("strong", {}, word), " ", h("span", {}, outcome)),
  );
  const send = () => share({ text }, _("The result is copied."));
  return h(
    "section.card.whole",
    {},
    h("h2", {}, title),
    h("p", {}, standing),
    h("ol.listed", {}, lines),
    h(
      ".actions",
      {},
      button(".primary", "share", _("Share"), send),
      button("", "again", _("Play again"), anew),
    ),
  );
}
