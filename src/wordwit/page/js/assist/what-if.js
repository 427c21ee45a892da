// A guess of the player's own, valued beside the advice.

import { post } from "../api.js";
import { button } from "../controls.js";
import { fill, h, paragraphs } from "../dom.js";
import { Errand } from "../errand.js";
import { _ } from "../i18n.js";
import { wordText } from "../tiles.js";
import { wordForm } from "./rows.js";

/** It outlasts each piece of advice, so that it stays open and keeps what is typed. */
export class WhatIf {
  #thinking;
  #verdict = h(".compared", { role: "status" });

  /** `request` makes that for the advice, and `use` plays a guess. */
  constructor(left, request, use) {
    this.#thinking = new Errand(left);
    const compare = async (guess, signal) => {
      const { chosen, messages } = await post("suggest", { ...request(), guess }, signal);
      const played = _("I played {guess}", { guess: wordText(chosen.guess) });
      const play = button("", null, played, () => use(chosen.guess));
      fill(this.#verdict, paragraphs([...messages.notices, ...messages.chosen]), play);
    };
    const submit = (guess) => {
      this.forget();
      this.#thinking.run((signal) => compare(guess, signal));
    };
    const hear = { submit, type: () => this.forget() };
    this.element = h(
      "details",
      {},
      h("summary", {}, _("What if I play something else?")),
      h(
        ".fields",
        {},
        wordForm(_("Another guess"), _("Compare"), "what if", hear),
        this.#thinking.sign,
        this.#verdict,
      ),
    );
  }

  /** What it said was about other rows, or another guess. */
  forget() {
    this.#thinking.stop();
    fill(this.#verdict);
  }
}
