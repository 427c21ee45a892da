import { h, range } from "../dom.js";
import { number } from "../i18n.js";

const FEWEST_BARS = 6;

/** `games` maps a score to the games won with it, and `least` is the best score there can be. */
export function histogram(games, least) {
  const last = Math.max(least + FEWEST_BARS - 1, ...Object.keys(games).map(Number));
  const most = Math.max(1, ...Object.values(games));
  const bars = range(last - least + 1).map((at) => {
    const count = games[least + at] ?? 0;
    const bar = h("span.bar", { "--share": count / most, "data-most": count === most });
    return h("div", {}, h("dt", {}, least + at), h("dd", {}, bar, number(count)));
  });
  return h("dl.histogram", {}, bars);
}
