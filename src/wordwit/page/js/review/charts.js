// The review's two charts. The turns below them hold the same figures as text.

import { svg } from "../dom.js";
import { _, number } from "../i18n.js";

const [WIDTH, HEIGHT] = [340, 180];
const [LEFT, RIGHT, TOP, BOTTOM] = [8, WIDTH - 8, 24, HEIGHT - 26];
// With more turns than this, the figures would run into each other.
const MOST_LABELLED = 10;

/** On a logarithmic scale, where a guess that halves the words always falls equally far. */
export function wordsLeftChart(turns) {
  const counts = [turns[0].before, ...turns.map((turn) => turn.after)];
  const most = Math.log(Math.max(2, ...counts));
  const points = counts.map((count, at) => ({
    x: centre(at, counts.length),
    y: BOTTOM - 10 - (Math.log(Math.max(1, count)) / most) * (BOTTOM - TOP - 10),
  }));
  const line = "M" + points.map(({ x, y }) => `${x} ${y}`).join("L");
  return chart(
    counts.map((count) => number(count)).join(" → "),
    counts.map((_count, at) => at || _("start")),
    svg("path.area", { d: `${line}V${BOTTOM}H${points[0].x}Z` }),
    svg("path.line", { d: line }),
    points.map(({ x, y }, at) => [
      svg("circle.point", { cx: x, cy: y, r: 4 }),
      turns.length <= MOST_LABELLED &&
        svg("text.figure", { x: x + (at ? 6 : 0), y: y - 10 }, number(counts[at])),
    ]),
  );
}

/** With one word left there is no luck to show, and playing it takes no skill. */
export function skillChart(turns) {
  const width = Math.min(26, (RIGHT - LEFT) / turns.length / 2.5);
  const bar = (name, x, value) => {
    const height = Math.max(1, (value / 100) * (BOTTOM - TOP));
    const label = svg("text.figure", { x: x + width / 2, y: BOTTOM - height - 6 }, value);
    return [
      svg("rect." + name, { x, y: BOTTOM - height, width, height, rx: 3 }),
      width > 18 && label,
    ];
  };
  return chart(
    turns.map((turn) => _("skill {skill}, luck {luck}", turn)).join("; "),
    turns.map((_turn, at) => at + 1),
    turns.map(({ skill, luck, settled, forced }, at) => {
      const middle = centre(at, turns.length);
      if (settled) return !forced && bar("skill", middle - width / 2, skill);
      return [bar("skill", middle - width - 1.5, skill), bar("luck", middle + 1.5, luck)];
    }),
  );
}

function centre(at, count) {
  return LEFT + ((at + 0.5) / count) * (RIGHT - LEFT);
}

function chart(description, ticks, ...marks) {
  return svg(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": description },
    marks,
    svg("path.axis", { d: `M${LEFT} ${BOTTOM}H${RIGHT}` }),
    ticks.map((tick, at) => svg("text", { x: centre(at, ticks.length), y: HEIGHT - 8 }, tick)),
  );
}
