// A reviewed game.

import { h, paragraphs } from "../dom.js";
import { _, number } from "../i18n.js";
import { figures } from "../stats/figures.js";
import { markedRow, wordText } from "../tiles.js";
import { skillChart, wordsLeftChart } from "./charts.js";
import { isWin } from "./grid.js";

export function report({ secrets, won, skill, luck, turns, solver, messages }) {
  const boards = onBoards(turns);
  const key = h("ul.chart-key", {}, h("li.skill", {}, _("Skill")), h("li.luck", {}, _("Luck")));
  return [
    h(
      "section.card.whole",
      {},
      h("h2", {}, _("Review of {secret}", { secret: wordText(secrets.join(", ")) })),
      h("p.outcome", { "data-state": won ? "won" : "lost" }, messages.outcome),
      paragraphs([messages.rule, ...messages.notices]),
      figures([
        [_("Skill"), skill],
        [_("Luck"), luck],
      ]),
      meanings(messages.scores),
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
      meanings(messages.figures),
      h(
        "ol.turns",
        {},
        turns.map((turn, at) => turnItem(turn, at, messages, boards)),
      ),
      messages.unproven && h("p.about", {}, messages.unproven),
    ),
    h("section.card.whole", {}, h("h2", {}, messages.solver), abreast(onBoards(solver))),
  ];
}

/** Each board's own rows, up to the one that won it. */
function onBoards(rows) {
  return rows[0].marks.split("/").map((_marks, board) => {
    const own = rows.map(({ guess, marks }) => ({ guess, marks: marks.split("/")[board] }));
    return own.slice(0, own.findIndex(({ marks }) => isWin(marks)) + 1 || own.length);
  });
}

function abreast(boards) {
  const drawn = boards.map((rows) =>
    h(
      ".board",
      {},
      rows.map((row) => markedRow(row)),
    ),
  );
  return h(".abreast", { "--across": Math.min(2, boards.length) }, drawn);
}

function turnItem(turn, at, messages, boards) {
  const left = `${number(turn.before)} → ${number(turn.after)}`;
  const scores = [
    !turn.settled && [_("Possibilities"), left],
    !turn.forced && [_("Skill"), turn.skill],
    !turn.settled && [_("Luck"), turn.luck],
  ].filter(Boolean);
  return h(
    "li",
    {},
    h(
      ".move",
      {},
      abreast(boards.map((rows) => rows.slice(at, at + 1))),
      scores.length > 0 && figures(scores),
    ),
    h(
      ".comment",
      {},
      h("p.judgement", {}, messages.verdicts[at]),
      comparison(...messages.comparisons[at]),
      paragraphs([messages.lessons[at]]),
      turn.wasted.map((clue) => h("p.wasted", {}, clue)),
      paragraphs([messages.words_left[at]]),
    ),
  );
}

function comparison(headings, ...rows) {
  if (!headings) return null;
  const heading = (text) => (text ? h("th", { scope: "col" }, text) : h("td"));
  const line = ([guess, ...cells]) => [
    h("th", { scope: "row" }, wordText(guess)),
    cells.map((cell) => h("td", {}, cell)),
  ];
  return h(
    "table.comparison",
    {},
    h("tr", {}, headings.map(heading)),
    rows.map((row) => h("tr", {}, line(row))),
  );
}

function meanings(pairs) {
  const items = pairs.map(([title, meaning]) => h("li", {}, h("b", {}, title + ": "), meaning));
  return items.length > 0 && h("ul.about.meanings", {}, items);
}
