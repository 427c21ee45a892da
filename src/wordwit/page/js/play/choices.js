// What the player last chose to play, for each game, and the request that asks for it.

import { today } from "../i18n.js";
import { named, setup, wordsLanguage } from "../setup.js";
import { inHand } from "../stored.js";

// For so long after its last move, a finished game does not give way to a new day's puzzle.
const LINGER_MS = 60 * 60 * 1000;

/** Besides the options, it has the `id` of the game in hand, the `day` of its deal and when it `moved`. */
export function choiceFor(game) {
  const { lengths, usual_length: usual } = named(setup.games, game);
  const chosen = inHand.recall("play." + game, {
    game,
    mode: "daily",
    lang: wordsLanguage(),
    level: "normal",
    variant: "classic",
    scoring: "standard",
    tries: null,
    any_word: false,
    commutative: true,
    theme: setup.themes[0].id,
  });
  return { ...chosen, length: lengths?.includes(chosen.length) ? chosen.length : usual };
}

export function rememberChoice(game, changes) {
  inHand.remember("play." + game, changes);
}

export function forgetGames() {
  for (const { id } of setup.games) rememberChoice(id, { id: null });
}

export function hasTiles({ game }) {
  return named(setup.games, game).family === "tiles";
}

/** The options that would deal another game like this one. */
export function optionsOf(game) {
  const { lang, length, settings } = game;
  if (!hasTiles(game))
    return { lang, theme: settings.theme, level: settings.evil ? "evil" : "normal" };
  const { level, scoring, any_word, commutative } = settings;
  const matches = ({ fields }) => Object.keys(fields).every((key) => fields[key] === settings[key]);
  const variant = setup.variants.findLast(matches).id;
  const tries = settings.tries === game.usual_tries ? null : settings.tries;
  return { lang, length, level, variant, scoring, tries, any_word, commutative };
}

/** The variant or level of a choice that may rule out a daily puzzle. */
export function kindOf(choice) {
  return hasTiles(choice)
    ? named(setup.variants, choice.variant)
    : named(setup.hangman_levels, choice.level);
}

export function plainKind(choice) {
  return hasTiles(choice) ? { variant: "classic" } : { level: "normal" };
}

/** Today's puzzle when it comes without the dialog. It counts, so it has the usual tries. */
export function todays(choice) {
  const kind = kindOf(choice).daily ? {} : plainKind(choice);
  return { ...choice, ...kind, mode: "daily", tries: null };
}

export function optionFields(choice) {
  const { game, lang, length, level, scoring, tries, any_word, commutative } = choice;
  if (!hasTiles(choice)) {
    // The daily puzzle has a theme of its own, and a friend's secret has none.
    const theme = choice.mode === "free" ? choice.theme : null;
    return { game, lang, theme, evil: level === "evil" };
  }
  const { fields } = kindOf(choice);
  return { game, lang, length, level, scoring, tries, any_word, commutative, ...fields };
}

export function requestFor(choice, resume) {
  const { lang, mode } = choice;
  if (mode === "challenge") return { lang, challenge: choice.code, resume };
  const daily = { daily: today(), archive: choice.date }[mode];
  return { ...optionFields(choice), daily, resume };
}

export function isUnderWay(game) {
  return game.state === "playing" && game.turns > 0;
}

/** A new day opens with its puzzle, unless a game is under way or has only just ended. */
export function isStale(game, { day, moved = 0 }) {
  const justEnded = game.ending && Date.now() - moved < LINGER_MS;
  return day !== today() && game.daily !== today() && !isUnderWay(game) && !justEnded;
}
