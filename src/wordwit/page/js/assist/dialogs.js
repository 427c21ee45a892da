// The assistant's options, and pasting a shared result.

import { post } from "../api.js";
import { choice, field, toggle, verbatim } from "../controls.js";
import { openDialog } from "../dialog.js";
import {
  changing,
  coloursField,
  languageField,
  lengthField,
  moreFields,
  presetField,
  rareSummary,
  scoringField,
  triesField,
  wordsSummary,
} from "../fields.js";
import { _ } from "../i18n.js";
import { pastButton, pastSummary } from "../past.js";
import { named, setup, tileGames } from "../setup.js";
import { boardsOf, isHangman, isPlain, ruleOf, withPasted } from "./puzzle.js";

const DEADLINES = ["2", "3", "4", "5", "6"];

/** Every option that is in force. */
export function summary(puzzle) {
  const { host, strategy, vocabulary, theme, tries } = puzzle;
  if (isHangman(puzzle)) {
    return [...wordsSummary(puzzle), named(setup.themes, theme).title, ...rareSummary({ tries })];
  }
  return [
    ...wordsSummary(puzzle),
    host !== "classic" && named(setup.hosts, host).title,
    ruleOf(puzzle) !== "any" && named(setup.rules, ruleOf(puzzle)).title,
    strategy !== "optimal" && named(setup.strategies, strategy).title,
    puzzle.goal !== "mean" && goalSummary(puzzle),
    vocabulary === "all" && _("Rare words too"),
    ...rareSummary(puzzle),
    pastSummary(puzzle),
  ];
}

export function openOptions(assistant) {
  const { puzzle } = assistant;
  const draft = { ...puzzle, rule: ruleOf(puzzle), unfolded: puzzle.goal !== "mean" };
  const run = () => {
    const { unfolded, ...chosen } = { ...draft, goal: hasGoal(draft) ? draft.goal : "mean" };
    const before = { ...puzzle, rule: ruleOf(puzzle) };
    const changed = Object.entries(chosen).filter(([name, value]) => value !== before[name]);
    const changes = Object.fromEntries(changed);
    if ("rule" in changes) changes.pastedRule = null;
    // A rule that was chosen may lie under a pasted one, and must suit the host too.
    else if (!rulesFor(draft.host).includes(puzzle.rule)) changes.rule = "any";
    return changed.length && assistant.choose(changes);
  };
  const content = (redraw) => {
    const change = changing(draft, redraw);
    const games = setup.games.map(({ id, title }) => ({ id, title }));
    const changeGame = (game) => {
      const length = game === puzzle.game ? puzzle.length : named(setup.games, game).usual_length;
      change({ game, length, tries: game === puzzle.game ? puzzle.tries : null });
    };
    const pastChanged = () => [redraw(), assistant.refresh()];
    return [
      choice(_("Game"), games, draft.game, changeGame),
      languageField(draft, change),
      isHangman(draft) ? hangmanFields(draft, change) : tileFields(draft, change, pastChanged),
    ];
  };
  openDialog(_("Your puzzle"), content, { label: _("Done"), run });
}

function hangmanFields(draft, change) {
  const theme = choice(_("Theme"), setup.themes, draft.theme, (id) => change({ theme: id }));
  return [theme, triesField(draft)];
}

function tileFields(draft, change, pastChanged) {
  const rules = setup.rules.map((rule) => ({
    ...rule,
    disabled: !rulesFor(draft.host).includes(rule.id),
  }));
  const changeHost = (host) =>
    change({ host, rule: rulesFor(host).includes(draft.rule) ? draft.rule : "any" });
  const rare =
    named(setup.games, draft.game).has_language &&
    toggle(_("Advise rare words too"), draft.vocabulary === "all", (on) =>
      change({ vocabulary: on ? "all" : null }),
    );
  return [
    lengthField(draft, change),
    choice(_("Strategy"), setup.strategies, draft.strategy, (strategy) => change({ strategy })),
    choice(_("Allowed guesses"), rules, draft.rule, (rule) => change({ rule })),
    choice(_("Variant"), setup.hosts, draft.host, changeHost),
    presetField(draft, change),
    pastButton(draft, pastChanged),
    moreFields(
      draft,
      hasGoal(draft) && goalFields(draft, change),
      rare,
      coloursField(draft, change),
      scoringField(draft, change),
      triesField(draft, boardsOf(draft)),
    ),
  ];
}

function hasGoal(draft) {
  return isPlain(draft) && draft.strategy === "optimal";
}

/** A goal is "mean", "worst", or "within:" and the guess to win by. */
function goalSummary({ goal }) {
  const [id, number] = goal.split(":");
  return number ? _("Win by guess {number}", { number }) : named(setup.goals, id).title;
}

function goalFields(draft, change) {
  const [id, number] = draft.goal.split(":");
  const within = (guess) => change({ goal: "within:" + guess });
  const changeGoal = (goal) => (goal === "within" ? within(3) : change({ goal }));
  const deadlines = DEADLINES.map((guess) => ({ id: guess, title: guess }));
  return [
    choice(_("Goal"), setup.goals, id, changeGoal),
    number && choice(_("Win by guess"), deadlines, number, within, ".numbers"),
  ];
}

function rulesFor(host) {
  return named(setup.hosts, host).rules;
}

export function openPaste(assistant, text = "") {
  const { puzzle } = assistant;
  const draft = { colours: puzzle.colours };
  const area = verbatim("textarea", { rows: 8, required: true }, text);
  const run = async () => {
    const { colours } = draft;
    const chosen = { game: named(tileGames(), puzzle.game).id, lang: puzzle.lang };
    const pasted = await post("paste", { ...chosen, colours, text: area.value });
    const { game, lang, length, boards, rows, hard, variant } = pasted;
    const fitting = setup.hosts.filter(({ fields }) => (fields.boards ?? 1) === boards);
    const host = named(fitting, variant ?? puzzle.host);
    const rule = host.rules.includes(puzzle.rule) ? puzzle.rule : "any";
    const pastedRule = hard && rule === "any" && host.rules.includes("hard") ? "hard" : null;
    const goal = host.plain ? puzzle.goal : "mean";
    const options = { game, lang, length, host: host.id, rule, goal, colours };
    await assistant.choose({ ...withPasted(puzzle, options, rows), ...options, pastedRule });
  };
  const content = (redraw) => [
    field(_("The shared result, with its guesses if you have them"), area),
    coloursField(draft, changing(draft, redraw)),
  ];
  openDialog(_("Paste a result"), content, { label: _("Read it"), run });
  area.focus();
}
