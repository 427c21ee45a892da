// Skill and luck over the games that were reviewed.

import { h, paragraphs, svg } from "../dom.js";
import { _ } from "../i18n.js";

const [WIDTH, HEIGHT, MARGIN] = [340, 110, 6];

export function trendsCard({ skill, luck, trends }) {
  if (!skill || !luck) return null;
  const chart = skill.latest.length > 1 && [
    svg(
      "svg.chart.trends",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": trends.join(" ") },
      svg("path.axis", { d: `M0 ${height(0)}H${WIDTH}M0 ${height(100)}H${WIDTH}` }),
      line("luck", luck.latest),
      line("skill", skill.latest),
    ),
    h("p.about", {}, _("The solid line is skill and the dotted one is luck, from 0 to 100.")),
  ];
  return h("section.card", {}, h("h2", {}, _("Skill and luck")), paragraphs(trends), chart);
}

function line(name, scores) {
  const step = (WIDTH - 2 * MARGIN) / (scores.length - 1);
  const points = scores.map((score, at) => `${MARGIN + at * step} ${height(score)}`);
  return svg("path.trend." + name, { d: "M" + points.join("L") });
}

function height(score) {
  return MARGIN + (1 - score / 100) * (HEIGHT - 2 * MARGIN);
}
