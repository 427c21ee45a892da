// What the solver makes of the rows.

import { button } from "../controls.js";
import { fill, h, paragraphs } from "../dom.js";
import { _, number } from "../i18n.js";
import { markedRow, wordText } from "../tiles.js";

const WORDS_AT_FIRST = 60;
const MOST_REPAIRS = 6;

export function suggestion(advice, actions) {
  const { guess, messages, ranking } = advice;
  if (advice.solved) {
    return h(
      "section.card.verdict",
      {},
      h("h2", {}, messages.move),
      markedRow({ guess, marks: "G".repeat([...guess].length) }),
      h(
        ".actions",
        {},
        button(".primary", "again", _("Start over"), actions.clear),
        actions.review && button("", "review", _("Review"), actions.review),
      ),
    );
  }
  const ranked = ranking.map((each, at) => {
    const use = { type: "button", onclick: () => actions.use(each.guess) };
    return h(
      "li",
      {},
      h("button.ranked", use, h("strong", {}, wordText(each.guess)), " ", messages.scores[at]),
    );
  });
  const boards = messages.remaining.length > 1 ? advice.candidates : [advice.candidates];
  return [
    h(
      "section.card.verdict",
      {},
      h("h2", {}, messages.move),
      boards.length === 1 && h("p.count", {}, messages.remaining[0]),
      paragraphs([messages.widened]),
      h(
        ".actions",
        {},
        button(".primary", null, _("I played it"), () => actions.use(guess)),
        button("", null, _("My game refuses it"), () => actions.refuse(guess)),
      ),
      ranking.length > 1 && [h("h3", {}, messages.measure), h("ol.ranking", {}, ranked)],
      advice.best_candidate !== guess && h("p.about", {}, messages.best_candidate),
    ),
    boards.map((words, at) => {
      const board = boards.length > 1 && h("h3", {}, _("Board {number}", { number: at + 1 }));
      return h(
        "section.card",
        {},
        board,
        h("h2", {}, messages.remaining[at]),
        wordList(words, actions),
      );
    }),
  ];
}

export function contradiction(error, actions) {
  const repairs = error.repairs.slice(0, MOST_REPAIRS).map((repair) => {
    const [change, outcome] = repair.messages;
    const apply = { type: "button", onclick: () => actions.repair(repair) };
    return h(
      "li",
      {},
      h(
        "button.repair",
        apply,
        h("span.tile", { "data-mark": repair.mark }),
        h("span", {}, h("strong", {}, change), " ", h("small", {}, outcome)),
      ),
    );
  });
  return h(
    "section.card.contradiction",
    {},
    h("p.problem", {}, error.message),
    paragraphs(error.messages),
    repairs.length > 0 && [h("h2", {}, _("Likely corrections")), h("ol.repairs", {}, repairs)],
  );
}

/** Thousands of buttons would bury the keyboard's way out, so a long list is plain text. */
function wordList(words, actions) {
  const chips = words
    .slice(0, WORDS_AT_FIRST)
    .map((word) => h("button", { type: "button", onclick: () => actions.use(word) }, word));
  const showAll = () => {
    const all = h("p.all-words", { tabindex: 0 }, words.join(" "));
    fill(list, all);
    all.focus();
  };
  const label = _("Show all {count}", { count: number(words.length) });
  const more =
    words.length > chips.length && h("button.more", { type: "button", onclick: showAll }, label);
  const list = h(".words", {}, chips, more);
  return list;
}
