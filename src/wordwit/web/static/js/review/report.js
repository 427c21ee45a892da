// A reviewed game.

import { h } from "../dom.js";
import { _, number } from "../i18n.js";
import { figures } from "../stats/figures.js";
import { markedRow, wordText } from "../tiles.js";
import { skillChart, wordsLeftChart } from "./charts.js";

export function report({ secret, turns, solver, messages }) {
  const mean = (key) => Math.round(turns.reduce((sum, turn) => sum + turn[key], 0) / turns.length);
  const key = h("ul.chart-key", {}, h("li.skill", {}, _("Skill")), h("li.luck", {}, _("Luck")));
  return [
    h(
      "section.card.whole",
      {},
      h("h2", {}, _("Review of {secret}", { secret: wordText(secret) })),
      figures([
        [_("Guesses"), turns.length],
        [_("Solver"), solver.length],
        [_("Skill"), mean("skill")],
        [_("Luck"), mean("luck")],
      ]),
    ),
    h("section.card", {}, h("h2", {}, _("Possibilities left")), wordsLeftChart(turns)),
    h(
      "section.card",
      {},
      h(".card-head", {}, h("h2", {}, _("Skill and luck")), key),
      skillChart(turns),
    ),
    h(
      "section.card.whole",
      {},
      h("h2", {}, _("Turn by turn")),
      h(
        "ol.turns",
        {},
        turns.map((turn, at) => turnItem(turn, messages.verdicts[at])),
      ),
      messages.unproven && h("p.about", {}, messages.unproven),
    ),
    h(
      "section.card.whole",
      {},
      h("h2", {}, messages.solver),
      h(
        ".board",
        {},
        solver.map((row) => markedRow(row)),
      ),
    ),
  ];
}

function turnItem(turn, verdict) {
  const left = `${number(turn.before)} → ${number(turn.after)}`;
  return h(
    "li",
    {},
    markedRow(turn),
    figures([
      [_("Possibilities"), left],
      [_("Skill"), turn.skill],
      [_("Luck"), turn.luck],
    ]),
    h(
      ".comment",
      {},
      h("p", {}, verdict),
      turn.wasted.map((clue) => h("p.wasted", {}, clue)),
    ),
  );
}
