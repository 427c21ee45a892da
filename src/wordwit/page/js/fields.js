// The options that several forms share. Each takes the draft and a function that changes it.

import { choice, field, toggle } from "./controls.js";
import { h } from "./dom.js";
import { _, ngettext } from "./i18n.js";
import { named, setup } from "./setup.js";

export function languageField(draft, change) {
  if (!named(setup.games, draft.game).has_language) return null;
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

/** It sets the options that the draft has. Switched off, they are the `usual` ones again. */
export function presetField(draft, change) {
  const { title, about, fields, usual } = setup.preset;
  const own = (options) => Object.entries(options).filter(([name]) => name in draft);
  const on = own(fields).every(([name, value]) => draft[name] === value);
  const set = (wanted) => change(Object.fromEntries(own(wanted ? fields : usual)));
  return h("div", {}, toggle(title, on, set), on && h("p.about", {}, about));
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
export function triesField(draft, boards = 1) {
  const tooFew = _("{boards} boards cannot be won in fewer than {boards} tries.", { boards });
  const check = () =>
    input.setCustomValidity(draft.tries > 0 && draft.tries < boards ? tooFew : "");
  const oninput = ({ target }) => {
    draft.tries = target.value === "" ? null : Number(target.value);
    check();
  };
  const limits = { min: 0, max: 99, placeholder: _("As usual") };
  const input = h("input", { type: "number", value: draft.tries, oninput, ...limits });
  check();
  return field(_("Tries (0 is unlimited)"), input);
}

/** The rarer options. They are folded away only while none is in force and none is at fault. */
export function moreFields(draft, ...fields) {
  const ontoggle = ({ target }) => (draft.unfolded = target.open);
  const open = draft.unfolded || rareSummary(draft).length > 0;
  const summary = h("summary", {}, _("More options"));
  const details = h("details", { open, ontoggle }, summary, h(".fields", {}, fields));
  details.addEventListener("invalid", () => (details.open = true), { capture: true });
  return details;
}

/** A `change` function for a dialog's fields. */
export function changing(draft, redraw) {
  return (changes) => {
    Object.assign(draft, changes);
    redraw();
  };
}

/** The rarer options that are in force, such as ["3 tries"]. A view's summary must show them. */
export function rareSummary({ tries, scoring, colours, any_word, commutative }) {
  return [
    tries === 0 && _("Unlimited tries"),
    tries > 0 && ngettext("{count} try", "{count} tries", tries),
    scoring === "simple" && _("Simple colouring"),
    colours === "5bukv" && "«5 букв»",
    any_word && _("Any letters"),
    commutative === false && _("Exact order"),
  ].filter(Boolean);
}

/** Such as ["English", "5 letters"]. */
export function wordsSummary({ game, lang, length }) {
  const { family, has_language } = named(setup.games, game);
  if (!has_language) return [ngettext("{count} symbol", "{count} symbols", length)];
  const letters = family === "tiles" && ngettext("{count} letter", "{count} letters", length);
  return [named(setup.languages, lang).title, letters];
}
