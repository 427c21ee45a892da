import { h } from "../dom.js";

/** Labelled figures side by side, from pairs of a label and a value. */
export function figures(pairs) {
  const items = pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value)));
  return h("dl.figures", {}, items);
}
