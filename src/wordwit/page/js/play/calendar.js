// A month of a daily puzzle: the days that were won, lost and are still open.

import { post } from "../api.js";
import { button } from "../controls.js";
import { fill, h, range } from "../dom.js";
import { _, dateText, isoDate, ngettext, today } from "../i18n.js";
import { optionFields } from "./choices.js";

// A day wears the shapes of the tiles.
const MARKS = { won: "G", late: "Y", lost: "B" };

/** The days and streaks of the daily puzzle that goes with these options. */
export function daysOf(choice, signal = undefined) {
  return post(
    "calendar",
    { ...optionFields({ ...choice, mode: "daily" }), daily: today() },
    signal,
  );
}

export function streakText({ day_streak: days }) {
  return ngettext("{count} day in a row", "{count} days in a row", days);
}

/** It opens at the month of `choice.date`. Until the results come, every day looks open. */
export function calendar(choice, open) {
  const element = h(".calendar");
  const month = new Date((choice.date || today()).slice(0, 7) + "-01T12:00");
  let results = null;
  const turn = (by) => {
    month.setMonth(month.getMonth() + by);
    draw();
  };
  const draw = () => fill(element, heading(month, turn), grid(month, results, open), key(results));
  daysOf(choice).then(
    (reply) => {
      results = reply;
      draw();
    },
    () => {},
  );
  draw();
  return element;
}

function heading(month, turn) {
  const title = month.toLocaleDateString(language(), { month: "long", year: "numeric" });
  const latest = isoDate(month).slice(0, 7) >= today().slice(0, 7);
  const again = { "data-repeats": true };
  return h(
    ".month",
    {},
    button(".bare.back", "next", _("Earlier"), () => turn(-1), again),
    h("strong", { "aria-live": "polite" }, title),
    button(".bare", "next", _("Later"), () => turn(1), { ...again, disabled: latest }),
  );
}

function grid(month, results, open) {
  const dayAt = (number) => new Date(month.getFullYear(), month.getMonth(), number, 12);
  const before = (month.getDay() + 6) % 7; // weeks begin on Monday
  const weekdays = range(7).map((at) =>
    h("span", {}, dayAt(1 - before + at).toLocaleDateString(language(), { weekday: "short" })),
  );
  const dates = range(31).map((at) => dayAt(at + 1));
  const days = dates
    .filter((date) => date.getMonth() === month.getMonth())
    .map((date) => day(isoDate(date), results?.days[isoDate(date)], open));
  return h(".days", { "--before": before }, weekdays, days);
}

function day(date, result, open) {
  const attributes = {
    type: "button",
    "data-key": date,
    "data-mark": MARKS[result],
    "aria-label": `${dateText(date)}: ${meanings()[result ?? "open"]}`,
    "aria-current": date === today() && "date",
    disabled: date > today(),
    onclick: () => open(date),
  };
  return h("button.tile", attributes, Number(date.slice(8)));
}

function key(results) {
  const entries = Object.entries(MARKS).map(([result, mark]) =>
    h("li", {}, h("span.tile", { "data-mark": mark }), meanings()[result]),
  );
  return [h("ul.legend", {}, entries), h("p.about", {}, results && streakText(results))];
}

function meanings() {
  return { won: _("won"), late: _("won on another day"), lost: _("lost"), open: _("not played") };
}

function language() {
  return document.documentElement.lang;
}
