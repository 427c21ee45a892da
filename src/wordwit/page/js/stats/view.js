// Statistics, for a game, a language and a level.

import { get, host } from "../api.js";
import { choice } from "../controls.js";
import { fill, h } from "../dom.js";
import { Errand } from "../errand.js";
import { _, number, percent, today } from "../i18n.js";
import { loading } from "../messages.js";
import { named, setup } from "../setup.js";
import { inHand } from "../stored.js";
import { figures } from "./figures.js";
import { histogram } from "./histogram.js";
import { transferCard } from "./transfer.js";
import { trendsCard } from "./trends.js";
import { confirmJoining, visitorCard } from "./visitor.js";

/** The address may end in the key of a visitor's private link. */
export async function statsView(element, [key], left) {
  const errand = new Errand(left, loading);
  const [bar, cards] = [h(".toolbar.whole"), h(".cards")];
  // The choice that the figures belong to. It changes only when new ones have come.
  let shown = { game: named(setup.games, inHand.recall("play").game).id, lang: "", level: "" };
  let wanted = shown;

  async function refresh(changes = {}) {
    const asked = (wanted = { ...wanted, ...changes });
    const work = async (signal) => {
      const stats = await get(
        "stats",
        { game: asked.game, lang: asked.lang, today: today() },
        signal,
      );
      shown = asked;
      fill(cards, tallyCards(stats, shown, refresh));
    };
    await errand.run(work, () => refresh(asked));
    if (asked !== wanted) return;
    wanted = shown;
    fill(bar, filters(shown, refresh));
  }

  if (key) {
    history.replaceState(null, "", "#/stats");
    confirmJoining(key);
  }
  fill(element, bar, errand.sign, cards, transferCard(refresh, left));
  if (host.deviceCard) element.append(host.deviceCard(left));
  if (setup.public) element.append(visitorCard(left));
  await refresh();
}

function filters({ game, lang }, change) {
  const games = setup.games.map(({ id, title }) => ({ id, title }));
  const languages = [{ id: "", title: _("All") }, ...setup.languages];
  const hasLanguage = (id) => named(setup.games, id).has_language;
  const changeGame = (id) => change({ game: id, level: "", lang: hasLanguage(id) ? lang : "" });
  return [
    choice(_("Game"), games, game, changeGame, ".tabs"),
    hasLanguage(game) &&
      choice(_("Language"), languages, lang, (id) => change({ lang: id }), ".tabs"),
  ];
}

function tallyCards(stats, { game, level }, change) {
  const { family, histogram_title: title } = named(setup.games, game);
  const tally = stats.rows.find((row) => row.level === level) ?? stats;
  const bars = histogram(tally.histogram, family === "tiles" ? 1 : 0);
  return [
    h(
      "section.card.whole",
      {},
      h("h2", {}, tally.level_title ?? _("All levels")),
      tallyFigures(tally),
      remarks(tally, stats),
    ),
    h("section.card", {}, h("h2", {}, title), bars),
    levelsCard(stats.rows, tally, (id) => change({ level: id === level ? "" : id })),
    trendsCard(stats),
  ];
}

/** A streak of days goes across the levels. */
function remarks({ hinted }, stats) {
  const lines = [
    stats.best_day_streak > 0 &&
      _("Days in a row at the daily puzzle: {day_streak}. The best: {best_day_streak}.", stats),
    hinted > 0 && _("Played with hints: {count}.", { count: number(hinted) }),
  ].filter(Boolean);
  return lines.length > 0 && h("p.about", {}, lines.join(" "));
}

function wonShare({ played, won }) {
  return played ? percent(won, played) : "–";
}

function tallyFigures(tally) {
  return figures([
    [_("Played"), number(tally.played)],
    [_("Won"), wonShare(tally)],
    [_("Streak"), number(tally.streak)],
    [_("Best streak"), number(tally.best_streak)],
  ]);
}

function levelsCard(rows, selected, select) {
  const headings = [_("Level"), _("Played"), _("Won"), _("Streak")].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const lines = rows.map((row) => {
    const attributes = {
      type: "button",
      "aria-pressed": String(row === selected),
      "data-key": row.level,
      onclick: () => select(row.level),
    };
    const cells = [number(row.played), wonShare(row), number(row.streak)].map((text) =>
      h("td", {}, text),
    );
    return h("tr", {}, h("th", { scope: "row" }, h("button", attributes, row.level_title)), cells);
  });
  const table = h("table.levels", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines));
  const empty = h("p.about", {}, _("No games count yet. Challenges are only practice."));
  return h("section.card", {}, h("h2", {}, _("By level")), rows.length ? table : empty);
}
