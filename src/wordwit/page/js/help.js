import { openDialog } from "./dialog.js";
import { h, paragraphs } from "./dom.js";
import { _ } from "./i18n.js";
import { scoringInPlay, setup } from "./setup.js";
import { legend } from "./tiles.js";

export function openHelp() {
  const modes = [...setup.levels, ...setup.variants].map(({ about }) => about);
  const smallPrint = _(
    "The assistant and the review work with Wordle, Nerdle and games like them. wordwit is not affiliated with their makers.",
  );
  openDialog(_("How to play"), () => [
    legend(scoringInPlay()),
    setup.games.map(({ title, about }) => section(title, [about])),
    section(_("Levels and variants"), modes),
    h("p.about", {}, smallPrint),
  ]);
}

function section(title, lines) {
  return h("section.prose", {}, h("h3", {}, title), paragraphs(lines));
}
