// The choices that the server offers, in the language of the page.

import { get } from "./api.js";
import { useLanguage } from "./i18n.js";
import { recall, remember } from "./stored.js";

export const setup = {};

export function named(choices, id) {
  return choices.find((choice) => choice.id === id) ?? choices[0];
}

export function tileGames() {
  return setup.games.filter((game) => game.lengths);
}

export async function loadSetup() {
  await loadIn(recall("appearance").lang ?? "en");
  obey(setup.chosen);
  const known = setup.languages.map(({ id }) => id);
  const wished = [recall("appearance").lang, ...navigator.languages.map((tag) => tag.slice(0, 2))];
  const lang = wished.find((each) => known.includes(each)) ?? "en";
  remember("appearance", { lang });
  if (lang !== document.documentElement.lang) await loadIn(lang);
}

async function loadIn(lang) {
  document.documentElement.lang = lang;
  Object.assign(setup, await get("setup"));
  useLanguage(lang, setup.messages);
}

/** Options typed after `wordwit serve` apply once. After that, the player's own choices do. */
function obey(chosen) {
  const options = JSON.stringify(chosen);
  if (options === recall("server").options) return;
  remember("server", { options });
  const { game, ui_lang: lang = chosen.lang, colour_blind: contrast, ...puzzle } = chosen;
  if (lang) remember("appearance", { lang });
  if (contrast) remember("appearance", { contrast });
  if (game || Object.keys(puzzle).length) {
    remember("play", { game: game ?? "wordle" });
    remember("play." + (game ?? "wordle"), { ...puzzle, id: null });
  }
}
