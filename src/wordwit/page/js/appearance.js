// The player's settings for the page itself.

import { choice, toggle } from "./controls.js";
import { openDialog } from "./dialog.js";
import { _ } from "./i18n.js";
import { scoringInPlay, setup } from "./setup.js";
import { preferences } from "./stored.js";
import { legend } from "./tiles.js";

export function appearance() {
  const contrast = matchMedia("(prefers-contrast: more)").matches;
  const usual = { lang: "", theme: "system", contrast, keyboard: "phonetic" };
  return preferences.recall("appearance", usual);
}

export function applyAppearance() {
  const { theme, contrast } = appearance();
  document.documentElement.dataset.theme = theme;
  document.documentElement.toggleAttribute("data-contrast", contrast);
}

/** `restart` draws the whole page anew, as another language or keyboard needs. */
export function openSettings(restart) {
  const dialog = openDialog(_("Settings"), (redraw) => {
    const now = appearance();
    const change = (changes) => {
      preferences.remember("appearance", changes);
      applyAppearance();
      redraw();
    };
    const changeAll = async (changes) => {
      const key = Object.keys(changes)[0];
      preferences.remember("appearance", changes);
      await restart();
      if (!dialog.open) return;
      dialog.close();
      dialog.remove();
      openSettings(restart).querySelector(`.${key} :checked`)?.focus();
    };
    const themes = [
      { id: "system", title: _("Same as the system") },
      { id: "light", title: _("Light") },
      { id: "dark", title: _("Dark") },
    ];
    const keyboards = [
      { id: "phonetic", title: _("Phonetic") },
      { id: "bds", title: _("BDS") },
    ];
    return [
      choice(
        _("Language of the page"),
        [{ id: "", title: _("Same as the words") }, ...setup.languages],
        now.lang,
        (lang) => changeAll({ lang }),
        ".lang",
      ),
      choice(_("Look"), themes, now.theme, (theme) => change({ theme })),
      choice(
        _("Bulgarian keyboard"),
        keyboards,
        now.keyboard,
        (keyboard) => changeAll({ keyboard }),
        ".keyboard",
      ),
      toggle(_("High contrast"), now.contrast, (contrast) => change({ contrast })),
      toggle(_("Mark a row that is no word"), now.checks, (checks) => change({ checks })),
      toggle(_("Count the words left, as a hint"), now.counts, (counts) => changeAll({ counts })),
      legend(scoringInPlay()),
    ];
  });
  return dialog;
}
