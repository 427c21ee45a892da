// The answers that the player's game has already used. The solver takes them to be less likely.
// Each function takes the words in question, as {game, lang, length}.

import { base64, post } from "./api.js";
import { button, field, verbatim } from "./controls.js";
import { openDialog } from "./dialog.js";
import { fill, h, paragraphs } from "./dom.js";
import { Errand } from "./errand.js";
import { _, ngettext } from "./i18n.js";
import { loading, toast } from "./messages.js";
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
  keep(words, [...pastAnswers(words), ...added]);
}

/** Each text is read by itself, since the layout of one says nothing about that of another. */
function openPast(words, changed) {
  const known = new Set(pastAnswers(words));
  const area = verbatim("textarea", { rows: 8 }, [...known].join("\n"));
  const reading = new Errand(null, loading);
  const outcome = h(".about", { role: "status" });
  const lines = () => area.value.split("\n").map((line) => line.trim());

  const take = async (file, signal) => {
    const found = await read(words, { file: await base64(file) }, signal);
    const added = found.words.filter((word) => !lines().includes(word));
    for (const word of added) known.add(word);
    area.value = [area.value.trim(), ...added].join("\n").trim();
    fill(outcome, paragraphs([addedText(added), ...found.notices]));
    outcome.scrollIntoView({ block: "nearest" });
  };
  let taking;
  const onchange = ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) taking = reading.run((signal) => take(file, signal));
  };
  const run = async () => {
    await taking;
    const kept = lines().filter((line) => known.has(line));
    const typed = lines().filter((line) => line && !known.has(line));
    const found = await read(words, { past: typed });
    const added = found.words.filter((word) => !kept.includes(word));
    keep(words, [...kept, ...added]);
    if (typed.length) toast([addedText(added), ...found.notices].join(" "));
    changed();
  };

  const about = _(
    "Games seldom repeat an answer, so these count as less likely. The list stays in this browser.",
  );
  const content = [
    h("p.about", {}, about),
    field(_("Answers that your game has already had"), area),
    field(
      _("Or take them from a file"),
      h("input", { type: "file", accept: "text/*,.csv,.json,.md", onchange }),
    ),
    [reading.sign, outcome],
  ];
  openDialog(_("Past answers"), () => content, { label: _("Save"), run });
}

function addedText({ length }) {
  return ngettext("{count} answer added.", "{count} answers added.", length);
}

/** The server finds the `words` in some lines or a file, however they are laid out or encoded. */
function read({ game, lang, length }, list, signal) {
  return post("past", { game, lang, length, ...list }, signal);
}

function keep({ game, lang, length }, answers) {
  const replaced = new Set(pastAnswers({ game, lang, length }));
  const others = pastAnswers({ game, lang }).filter((word) => !replaced.has(word));
  preferences.write(shelf({ game, lang }), [...new Set([...others, ...answers])]);
}

function shelf({ game, lang }) {
  return named(setup.games, game).has_language ? `past.${game}.${lang}` : `past.${game}`;
}
