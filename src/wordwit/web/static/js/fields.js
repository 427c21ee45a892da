// The options that several forms share. Each takes the draft and a function that changes it.

import { choice, field } from "./controls.js";
import { h } from "./dom.js";
import { _, ngettext } from "./i18n.js";
import { named, setup } from "./setup.js";

export function languageField(draft, change) {
  if (draft.game === "nerdle") return null;
  return choice(_("Language"), setup.languages, draft.lang, (lang) => change({ lang }));
}

export function lengthField(draft, change) {
  const options = named(setup.games, draft.game).lengths.map((id) => ({ id, title: id }));
  return choice(_("Length"), options, draft.length, (length) => change({ length }), ".numbers");
}

export function scoringField(draft, change) {
  const options = [
    {
      id: "standard",
      title: _("Standard"),
      about: _("Each letter of the secret colours one tile."),
    },
    { id: "simple", title: _("Simple"), about: _("Every misplaced copy of a letter is coloured.") },
  ];
  return choice(_("Repeated letters"), options, draft.scoring, (scoring) => change({ scoring }));
}

export function coloursField(draft, change) {
  const about = _("Yellow is the right place, and white is elsewhere.");
  const options = [
    { id: "standard", title: _("Standard") },
    { id: "5bukv", title: "«5 букв»", about },
  ];
  return choice(_("Colours"), options, draft.colours, (colours) => change({ colours }));
}

/** It changes the draft without a redraw, which would interrupt the typing. */
export function triesField(draft) {
  const oninput = ({ target }) => (draft.tries = target.value === "" ? null : Number(target.value));
  const limits = { min: 0, max: 99, placeholder: _("As usual") };
  const input = h("input", { type: "number", value: draft.tries, oninput, ...limits });
  return field(_("Tries (0 is unlimited)"), input);
}

/** The rarer options, folded away. The draft remembers whether they are open. */
export function moreFields(draft, ...fields) {
  const ontoggle = ({ target }) => (draft.unfolded = target.open);
  const summary = h("summary", {}, _("More options"));
  return h("details", { open: draft.unfolded, ontoggle }, summary, h(".fields", {}, fields));
}

/** A `change` function for a dialog's fields. */
export function changing(draft, redraw) {
  return (changes) => {
    Object.assign(draft, changes);
    redraw();
  };
}

/** Such as ["English", "5 letters"]. */
export function wordsSummary({ game, lang, length }) {
  if (game === "nerdle") return [ngettext("{count} symbol", "{count} symbols", length)];
  const letters = game === "wordle" && ngettext("{count} letter", "{count} letters", length);
  return [named(setup.languages, lang).title, letters];
}
