// Telling of a game that was played elsewhere: its guesses, or its shared result.

import { post } from "../api.js";
import { button, choice, field, verbatim } from "../controls.js";
import { fill, h } from "../dom.js";
import { coloursField, languageField, moreFields, scoringField, triesField } from "../fields.js";
import { _ } from "../i18n.js";
import { problem } from "../messages.js";
import { pastButton } from "../past.js";
import { followPuzzle, reopenView, setup, tileGames } from "../setup.js";
import { keepDraft, recallDraft, requestReview } from "./draft.js";
import { gridFields, isWin, takeGrid } from "./grid.js";

const TYPING_MS = 300;

export function reviewForm() {
  const draft = recallDraft();
  const [first, words, last] = [h(".fields"), h(".fields"), h(".fields")];
  const paste = verbatim("textarea", { rows: 4, oninput }, draft.paste);
  const reading = () => draft.paste && draft.colours + draft.paste;
  let [read, pasted, timer] = [null, null, null];

  async function change(changes) {
    Object.assign(draft, changes);
    keep();
    drawOptions();
    if (changes.lang && (await followPuzzle(draft).catch(() => false))) reopenView();
    else if (changes.colours) await readPaste();
  }

  function drawOptions() {
    const games = tileGames().map(({ id, title }) => ({ id, title }));
    const rare = [coloursField(draft, change), scoringField(draft, change), triesField(draft)];
    fill(
      first,
      choice(_("Game"), games, draft.game, (game) => change({ game })),
      languageField(draft, change),
    );
    const past = h(".actions", {}, pastButton(draft, drawOptions));
    fill(last, ruleField(draft, pasted, change), moreFields(draft, ...rare), past);
  }

  function drawWords(trouble) {
    const won = pasted && isWin(pasted.rows.at(-1).marks);
    const guesses = verbatim("input", {
      value: draft.guesses.filter(Boolean).join(" "),
      "data-key": "guesses",
      oninput: () => (draft.guesses = guesses.value.split(/[\s,;]+/).filter(Boolean)),
    });
    const secret = verbatim("input", {
      value: draft.secret,
      "data-key": "secret",
      required: Boolean(pasted),
      oninput: () => (draft.secret = secret.value.trim() || null),
    });
    const label = pasted ? _("What was the secret?") : _("The secret, if it is not the last guess");
    fill(
      words,
      trouble && problem(trouble),
      pasted ? gridFields(pasted, draft.guesses) : field(_("Guesses, in order"), guesses),
      !won && field(label, secret),
    );
  }

  function oninput() {
    draft.paste = paste.value.trim() || null;
    clearTimeout(timer);
    timer = setTimeout(readPaste, TYPING_MS);
  }

  async function readPaste() {
    const { paste: text, game, lang, colours } = draft;
    const asked = reading();
    if (asked === read) return;
    const reply = text && (await post("paste", { text, game, lang, colours }).catch((e) => e));
    if (asked !== reading() || asked === read || !form.isConnected) return;
    [read, pasted] = [reply?.passing ? null : asked, reply?.boards === 1 ? reply : null];
    if (pasted) takeGrid(draft, pasted);
    drawWords(reply instanceof Error && reply);
    await change(pasted ? { game: pasted.game, lang: pasted.lang } : {});
  }

  async function onsubmit(event) {
    event.preventDefault();
    await readPaste();
    if (form.reportValidity()) requestReview({ ...draft, guesses: draft.guesses.filter(Boolean) });
  }

  const keep = () => keepDraft(draft);
  const form = h(
    "form.card",
    { onsubmit, oninput: keep, onchange: keep },
    h("h2", {}, _("A game from elsewhere")),
    first,
    field(_("The shared result, if you have it"), paste),
    words,
    last,
    button(".primary", "review", _("Review it"), null, { type: "submit" }),
  );
  drawOptions();
  drawWords();
  readPaste();
  return form;
}

/** A star in a pasted result rules out "any", but only for as long as that result is there. */
function ruleField({ rule }, pasted, change) {
  const star = pasted?.hard && _("The star in this result means that it was played in hard mode.");
  const rules = setup.rules.map((each) => ({ ...each, disabled: each.id === "any" && star }));
  const inForce = star && rule === "any" ? "hard" : rule;
  return choice(_("Allowed guesses"), rules, inForce, (id) => change({ rule: id }));
}
