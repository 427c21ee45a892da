// The dialog that chooses the next game, or sets one for a friend.

import { post } from "../api.js";
import { choice, field, toggle, verbatim } from "../controls.js";
import { openDialog } from "../dialog.js";
import { focusHome, h } from "../dom.js";
import {
  changing,
  languageField,
  lengthField,
  moreFields,
  presetField,
  scoringField,
  triesField,
} from "../fields.js";
import { _, today } from "../i18n.js";
import { named, setup } from "../setup.js";
import { linkTo, openLink } from "../sharing.js";
import { calendar } from "./calendar.js";
import { hasTiles, kindOf, optionFields, plainKind } from "./choices.js";

export function openOptions(chosen, begin) {
  const draft = { date: today(), ...chosen, code: "", secret: "", unfolded: false };
  const action = {};
  const starting = { label: _("Start the game"), run: () => begin(draft), after: focusHome };
  const content = (redraw) => {
    const change = changing(draft, redraw);
    const ways = { own: settingOwn(draft, change), lesson: settingLesson() };
    Object.assign(action, { remedy: null }, ways[draft.mode] ?? starting);
    return fields(draft, change, openDay);
  };
  const openDay = (date) => {
    draft.date = dialog.querySelector("[type=date]").value = date;
    dialog.querySelector("form").requestSubmit();
  };
  const dialog = openDialog(_("Choose a game"), content, action);
}

function settingOwn(draft, change) {
  let link;
  const run = async () => {
    // The secret says how long it is.
    const asked = { ...optionFields(draft), length: null, secret: draft.secret };
    link = linkTo("play/" + (await post("challenges", asked)).challenge);
  };
  const about = _("Whoever opens this link gets your puzzle. The link does not show the secret.");
  const after = () => openLink(_("Challenge a friend"), about, link);
  const anyway = {
    label: _("Use it, and accept any letters"),
    run: () => change({ any_word: true }),
  };
  const remedy = (error) => error.any_word && anyway;
  return { label: _("Make a link"), run, after, remedy };
}

function settingLesson() {
  return { label: _("Set a lesson"), run: () => {}, after: () => (location.hash = "#/lesson") };
}

function aboutLessons() {
  return h("p", {}, _("Your words and their hints in one link, which pupils play in turn."));
}

function fields(draft, change, openDay) {
  // A choice that has no daily puzzle moves the mode to free play, where the player sees it.
  const changeKind = (changes) => {
    const lacking = isDated(draft.mode) && !kindOf({ ...draft, ...changes }).daily;
    change({ ...changes, ...(lacking && { mode: "free" }) });
  };
  if (draft.mode === "lesson") return [modeField(draft, change), aboutLessons()];
  if (draft.mode === "challenge") return [modeField(draft, change), codeField(draft)];
  return [
    modeField(draft, change),
    draft.mode === "archive" && [calendar(draft, openDay), dateField(draft)],
    draft.mode === "own" && secretField(draft),
    languageField(draft, change),
    hasTiles(draft) ? tileFields(draft, changeKind) : hangmanFields(draft, changeKind),
  ];
}

function hangmanFields(draft, change) {
  if (draft.mode === "own") return null;
  const inForce = isDated(draft.mode) ? setup.themes.find(({ daily }) => daily).id : draft.theme;
  return [
    choice(_("Theme"), setup.themes, inForce, (theme) => change({ theme, mode: "free" })),
    choice(_("Level"), setup.hangman_levels, draft.level, (level) => change({ level })),
  ];
}

function tileFields(draft, change) {
  const own = draft.mode === "own";
  const variant = named(setup.variants, draft.variant);
  const why = _("The other levels do not go with “{variant}”.", { variant: variant.title });
  const levels = setup.levels.map((each) => ({
    ...each,
    disabled: !variant.levels.includes(each.id) && why,
  }));
  const variants = setup.variants.filter((each) => !own || hasOneSecret(each));
  // Each variant has its own usual number of tries, and another's might be too few to win with.
  const changeVariant = (id) => {
    const level = named(setup.variants, id).levels.includes(draft.level) ? draft.level : "normal";
    change({ variant: id, level, tries: null });
  };
  const { has_language, rearranges } = named(setup.games, draft.game);
  return [
    !own && lengthField(draft, change),
    choice(_("Level"), levels, draft.level, (level) => change({ level })),
    choice(_("Variant"), variants, draft.variant, changeVariant, ".thirds"),
    presetField(draft, change),
    moreFields(
      draft,
      scoringField(draft, change),
      triesField(draft, variant.fields.boards),
      rearranges &&
        toggle(_("A rearranged equation wins"), draft.commutative, (commutative) =>
          change({ commutative }),
        ),
      has_language &&
        toggle(_("Accept any letters"), draft.any_word, (any_word) => change({ any_word })),
    ),
  ];
}

function modeField(draft, change) {
  const { daily, title } = kindOf(draft);
  const disabled = !daily && _("“{variant}” has no daily puzzle.", { variant: title });
  const modes = [
    { id: "daily", title: _("Today's"), disabled },
    { id: "free", title: _("Free play") },
    { id: "archive", title: _("Archive"), disabled },
    { id: "challenge", title: _("From a friend") },
    { id: "own", title: _("For a friend") },
    { id: "lesson", title: _("For a class") },
  ];
  const changeMode = (mode) => {
    const unfit = mode === "own" && !hasOneSecret(kindOf(draft));
    change(unfit ? { mode, ...plainKind(draft) } : { mode });
  };
  return choice(_("Puzzle"), modes, draft.mode, changeMode, ".thirds");
}

function isDated(mode) {
  return mode === "daily" || mode === "archive";
}

/** What has no daily puzzle has no secret to set. */
function hasOneSecret({ daily, fields }) {
  return daily && !fields?.boards;
}

function dateField(draft) {
  const oninput = ({ target }) => (draft.date = target.value);
  return field(
    _("Date"),
    h("input", { type: "date", value: draft.date, max: today(), required: true, oninput }),
  );
}

function codeField(draft) {
  return textField(_("A friend's link or code"), draft, "code");
}

function secretField(draft) {
  return textField(_("The secret that your friend must find"), draft, "secret");
}

function textField(label, draft, name) {
  const oninput = ({ target }) => (draft[name] = target.value);
  return field(label, verbatim("input", { value: draft[name], required: true, oninput }));
}
