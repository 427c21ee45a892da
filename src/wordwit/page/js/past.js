// The answers that the player's game has already used. The solver takes them to be less likely.
// Each function takes the words in question, as {game, lang, length}.

import { post } from "./api.js";
import { button, field, verbatim } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { _, ngettext } from "./i18n.js";
import { toast } from "./messages.js";
import { named, setup } from "./setup.js";
import { preferences } from "./stored.js";

/** For a request's `past`. Without a length, those of every length. */
export function pastAnswers(words) {
  const kept = preferences.read(shelf(words)) ?? [];
  return words.length ? kept.filter((word) => [...word].length === words.length) : kept;
}

/** Such as "12 past answers", for a view's summary. */
export function pastSummary(words) {
  const { length } = pastAnswers(words);
  return length > 0 && ngettext("{count} past answer", "{count} past answers", length);
}

export function pastButton(words, changed) {
  const label = pastSummary(words) || _("Past answers");
  return button("", "daily", label, () => openPast(words, changed), { "data-key": "past" });
}

export function addPastAnswers(words, added) {
  return keep(words, [...pastAnswers(words), ...added]);
}

function openPast(words, changed) {
  const area = verbatim("textarea", { rows: 8 }, pastAnswers(words).join("\n"));
  const onchange = async ({ target }) => {
    const texts = await Promise.all([...target.files].map((file) => file.text()));
    area.value = [area.value.trim(), ...texts].filter(Boolean).join("\n");
  };
  const about = _(
    "Games seldom repeat an answer, so these count as less likely. The list stays in this browser.",
  );
  const content = [
    h("p.about", {}, about),
    field(_("Answers that your game has already had"), area),
    field(_("Or take them from a file"), h("input", { type: "file", onchange })),
  ];
  const run = async () => {
    await keep(words, area.value.split("\n"));
    changed();
  };
  openDialog(_("Past answers"), () => content, { label: _("Save"), run });
}

/** The server finds the words in the lines, however they are laid out. */
async function keep({ game, lang, length }, lines) {
  const past = lines.filter((line) => line.trim());
  const { words, notices } = await post("past", { game, lang, length, past });
  const replaced = new Set(pastAnswers({ game, lang, length }));
  const others = pastAnswers({ game, lang }).filter((word) => !replaced.has(word));
  preferences.write(shelf({ game, lang }), [...others, ...words]);
  if (notices.length) toast(notices.join(" "));
}

function shelf({ game, lang }) {
  return named(setup.games, game).has_language ? `past.${game}.${lang}` : `past.${game}`;
}
