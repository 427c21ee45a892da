// The choices that the server offers, in the language of the page.

import { get } from "./api.js";
import { _, useLanguage } from "./i18n.js";
import { toast } from "./messages.js";
import { inHand, preferences } from "./stored.js";

export const setup = {};

export function named(choices, id) {
  return choices.find((choice) => choice.id === id) ?? choices[0];
}

export function tileGames() {
  return setup.games.filter((game) => game.family === "tiles");
}

export function scoringInPlay() {
  return inHand.recall("play." + inHand.recall("play").game).scoring;
}

export async function loadSetup() {
  await loadIn(wishes()[0]);
  obey(setup.chosen);
  await translate();
}

/**
 * Say which language's words are in view: the page speaks it until the player chooses another.
 * Resolves to whether the page's language changed. If so, the view draws itself anew, or calls
 * `reopenView`.
 */
async function followWords(lang) {
  inHand.remember("words", { lang });
  if (!(await translate())) return false;
  toast(_("Messages follow the language of the words. You can change that in Settings."));
  return true;
}

/** `followWords` for a puzzle, unless it has no words, or they are a friend's choice. */
export async function followPuzzle({ game, lang, counted = true }) {
  return counted && named(setup.games, game).has_language && followWords(lang);
}

/** Open the view again, from what it has stored. */
export function reopenView() {
  dispatchEvent(new Event("reopen"));
}

/** The language of the words that were last in view, or else the browser's. */
export function wordsLanguage() {
  return firstKnown(wishes().slice(preferences.recall("appearance").lang ? 1 : 0));
}

function wishes() {
  const chosen = [preferences.recall("appearance").lang, inHand.recall("words").lang];
  return [...chosen, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"].filter(Boolean);
}

function firstKnown(langs) {
  return langs.find((lang) => setup.languages.some(({ id }) => id === lang));
}

async function translate() {
  const lang = firstKnown(wishes());
  if (lang === document.documentElement.lang) return false;
  await loadIn(lang);
  return true;
}

async function loadIn(lang) {
  Object.assign(setup, await get("setup", { ui_lang: lang }));
  useLanguage(firstKnown([lang, "en"]), setup.messages);
  dispatchEvent(new Event("translated"));
}

/** Options typed after `wordwit serve` apply once. After that, the player's own choices do. */
function obey(chosen) {
  const options = JSON.stringify(chosen);
  if (options === preferences.recall("server").options) return;
  preferences.remember("server", { options });
  const { game, ui_lang: lang, colour_blind: contrast, ...puzzle } = chosen;
  if (lang) preferences.remember("appearance", { lang });
  if (contrast) preferences.remember("appearance", { contrast });
  if (puzzle.lang) inHand.remember("words", { lang: puzzle.lang });
  if (game || Object.keys(puzzle).length) {
    const { id } = named(setup.games, game);
    inHand.remember("play", { game: id });
    inHand.remember("play." + id, { ...puzzle, id: null });
  }
}
