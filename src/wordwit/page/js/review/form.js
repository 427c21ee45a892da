// Telling of a game that was played elsewhere: its guesses, or its shared result.

import { post } from "../api.js";
import { button, choice, field, verbatim } from "../controls.js";
import { fill, h } from "../dom.js";
import { coloursField, languageField, moreFields, scoringField, triesField } from "../fields.js";
import { _ } from "../i18n.js";
import { problem } from "../messages.js";
import { pastButton } from "../past.js";
import { followPuzzle, reopenView, setup, tileGames } from "../setup.js";
import { fileDraft, keepDraft, recallDraft, requestReview } from "./draft.js";
import { gridFields, isWin, takeGrid } from "./grid.js";

const TYPING_MS = 300;
// A space parts two words or two numbers, but not a number from its sign: "48 - 32 = 16".
const BETWEEN_GUESSES = /[,;]|(?<=[\p{L}\p{M}])\s+(?=\p{L})|(?<=\d)\s+(?=\d)/u;

/** `refusal` is why the server would not review this draft. */
export function reviewForm(refusal) {
  const draft = recallDraft();
  const trouble = h(".errand", {}, refusal && problem(refusal));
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
    const colours = draft.paste && coloursField(draft, change); // typed guesses have none
    const rare = [colours, scoringField(draft, change), triesField(draft)];
    fill(
      first,
      choice(_("Game"), games, draft.game, (game) => change({ game })),
      languageField(draft, change),
    );
    const past = h(".actions", {}, pastButton(wordsOf(draft), drawOptions));
    fill(last, ruleField(draft, pasted, change), moreFields(draft, ...rare), past);
  }

  function drawWords() {
    const won = pasted && isWin(pasted.rows.at(-1).marks);
    const guesses = verbatim("input", {
      value: draft.guesses.filter(Boolean).join(" "),
      "data-key": "guesses",
      oninput: () => (draft.guesses = splitGuesses(guesses.value)),
    });
    const secret = verbatim("input", {
      value: draft.secret,
      "data-key": "secret",
      required: Boolean(pasted),
      oninput: () => (draft.secret = splitGuesses(secret.value).join(",") || null),
    });
    let label = _("The secret, if it is not the last guess, or one for each board");
    if (pasted) label = _("What was the secret?");
    if (pasted?.boards > 1) label = _("The secrets of the boards that you lost, in order");
    fill(
      words,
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
    [read, pasted] = [reply?.passing ? null : asked, reply?.boards ? reply : null];
    if (pasted) takeGrid(draft, pasted);
    if (reply instanceof Error) fill(trouble, problem(reply));
    drawWords();
    await change(pasted ? { game: pasted.game, lang: pasted.lang } : {});
  }

  async function onsubmit(event) {
    event.preventDefault();
    await readPaste();
    if (!form.reportValidity()) return;
    const { unfolded, grid, ...game } = draft;
    const guesses = draft.guesses.slice(0, pasted?.rows.length).filter(Boolean);
    fileDraft(draft);
    requestReview({ ...game, guesses, colours: draft.paste ? draft.colours : undefined });
  }

  const keep = () => form.isConnected && keepDraft(draft);
  const onedit = () => {
    fill(trouble);
    keep();
  };
  const form = h(
    "form.card",
    { onsubmit, oninput: onedit, onchange: keep },
    h("h2", {}, _("A game from elsewhere")),
    first,
    field(_("The shared result, if you have it"), paste),
    trouble,
    words,
    last,
    button(".primary", "review", _("Review it"), null, { type: "submit" }),
  );
  drawOptions();
  drawWords();
  readPaste();
  return form;
}

/** The guesses tell the length, whenever they come to be typed. */
function wordsOf(draft) {
  return {
    ...draft,
    get length() {
      return [...(draft.guesses.find(Boolean) ?? "")].length || undefined;
    },
  };
}

function splitGuesses(text) {
  const guesses = text.split(BETWEEN_GUESSES).map((guess) => guess.replace(/\s/g, ""));
  return guesses.filter(Boolean);
}

/** A star in a pasted result rules out "any", but only for as long as that result is there. */
function ruleField({ rule }, pasted, change) {
  const star = pasted?.hard && _("The star in this result means that it was played in hard mode.");
  const rules = setup.rules.map((each) => ({ ...each, disabled: each.id === "any" && star }));
  const inForce = star && rule === "any" ? "hard" : rule;
  return choice(_("Allowed guesses"), rules, inForce, (id) => change({ rule: id }));
}
