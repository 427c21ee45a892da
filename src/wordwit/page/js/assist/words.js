// The words that still fit, the likeliest first, each with its chance.

import { fill, h } from "../dom.js";
import { _, number } from "../i18n.js";

const WORDS_AT_FIRST = 60;
const SLIM = 0.01;

/** The `candidates`, and then the other words that the `advice` gives a chance. */
export function likelyAndRarer(candidates, advice, use) {
  const likely = new Set(candidates);
  const rarer = Object.keys(advice.chances).filter((word) => !likely.has(word));
  return [
    wordList(candidates, advice, use),
    rarer.length > 0 &&
      h("details", {}, h("summary", {}, _("Rarer words that fit")), wordList(rarer, advice, use)),
  ];
}

/** Thousands of buttons would bury the keyboard's way out, so a long list is plain text. */
export function wordList(words, { chances, messages }, use, atFirst = WORDS_AT_FIRST) {
  const ordered = words.toSorted((one, other) => (chances[other] ?? 0) - (chances[one] ?? 0));
  // A certainty needs no figure, and nor does a crowd in which each word has next to none.
  const [best, ...others] = Object.values(chances);
  const telling = others.length > 0 && best >= SLIM;
  const chance = (word) => telling && messages.chances[word];
  const chips = ordered.slice(0, atFirst).map((word) => {
    const face = [word, chance(word) && [" ", h("small", {}, chance(word))]];
    return use
      ? h("button", { type: "button", onclick: () => use(word) }, face)
      : h("span", {}, face);
  });
  const showAll = () => {
    const texts = ordered.map((word) => [word, chance(word)].filter(Boolean).join("\u00a0"));
    const all = h("p.all-words", { tabindex: 0 }, texts.join(" "));
    fill(list, all);
    all.focus();
  };
  const label = _("Show all {count}", { count: number(words.length) });
  const more =
    words.length > chips.length && h("button.more", { type: "button", onclick: showAll }, label);
  const list = h(".words", {}, chips, more);
  return list;
}
