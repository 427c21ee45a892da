// What the solver makes of the rows.

import { button } from "../controls.js";
import { h, paragraphs } from "../dom.js";
import { _ } from "../i18n.js";
import { problem } from "../messages.js";
import { markedRow, smallTiles, wordText } from "../tiles.js";
import { likelyAndRarer } from "./words.js";

const MOST_CORRECTIONS = 6;
// Advice follows these, and should not be pushed far off a phone's screen.
const MOST_DOUBTS = 3;

/** `whatIf` is an element, if another guess can be valued. Only a `ranked` strategy shows scores. */
export function suggestion(advice, actions, { whatIf, ranked }) {
  if (advice.solved) return victory(advice, actions);
  const { guess, messages } = advice;
  const boards = messages.remaining.length > 1 ? advice.candidates : [advice.candidates];
  const why = [messages.reason, messages.outlook, messages.proof].filter(Boolean).join(" ");
  return [
    messages.check &&
      h(
        "section.card.doubt",
        {},
        h("p.caution", {}, messages.check),
        corrections(messages.corrections.slice(0, MOST_DOUBTS), actions),
      ),
    h(
      "section.card.verdict",
      {},
      messages.tries && h("p.caution", {}, messages.tries),
      h("h2", {}, messages.move),
      why && h("p.about.why", {}, why),
      boards.length === 1 && h("p.count", {}, messages.remaining[0]),
      paragraphs([messages.widened, ...messages.notices]),
      h(
        ".actions",
        {},
        button(".primary", null, _("I played it"), () => actions.use(guess)),
        button("", null, _("My game refuses it"), () => actions.refuse(guess)),
      ),
      ranked && advice.ranking.length > 1 && ranking(advice, actions),
      messages.best_candidate && h("p.about", {}, messages.best_candidate),
      whatIf,
    ),
    boards.map((words, at) => {
      const board = boards.length > 1 && h("h3", {}, _("Board {number}", { number: at + 1 }));
      return h(
        "section.card",
        {},
        board,
        h("h2", {}, messages.remaining[at]),
        likelyAndRarer(words, advice, actions.use),
        boards.length === 1 && messages.past && h("p.about", {}, messages.past),
      );
    }),
  ];
}

/** Any error in what the player has said. Only a contradiction has `corrections`. */
export function contradiction(error, actions) {
  return h(
    "section.card.contradiction",
    {},
    error.corrections ? h("p.problem", {}, error.message) : problem(error),
    paragraphs(error.messages ?? []),
    corrections(error.corrections ?? [], actions),
  );
}

function victory({ guess, messages }, actions) {
  return h(
    "section.card.verdict",
    {},
    h("h2", {}, messages.move),
    markedRow({ guess, marks: "G".repeat([...guess].length) }),
    h(
      ".actions",
      {},
      button(".primary", "again", _("Start over"), actions.clear),
      actions.goOn && button("", null, _("The game went on"), actions.goOn),
      actions.review && button("", "review", _("Review"), actions.review),
      actions.keep && button("", "daily", _("Add to past answers"), actions.keep),
    ),
  );
}

function ranking({ ranking: ranked, messages }, actions) {
  const items = ranked.map(({ guess }, at) => {
    const use = { type: "button", onclick: () => actions.use(guess) };
    const word = h("strong", {}, wordText(guess));
    return h("li", {}, h("button.ranked", use, word, " ", messages.scores[at]));
  });
  return [h("h3", {}, messages.measure), h("ol.ranking", {}, items)];
}

/** Each with its row as it would then be, to compare with the game at a glance. */
function corrections(offered, actions) {
  const items = offered.slice(0, MOST_CORRECTIONS).map((each) => {
    const [change, outcome] = each.messages;
    const apply = { type: "button", onclick: () => actions.correct(each) };
    const row = smallTiles(each.marks.split("/")[each.board - 1], each.guess);
    const text = h("span", {}, h("strong", {}, change), " ", h("small", {}, outcome));
    return h("li", {}, h("button.repair", apply, text, row));
  });
  return items.length > 0 && [h("h2", {}, _("Likely corrections")), h("ol.repairs", {}, items)];
}
