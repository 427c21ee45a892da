// Work that waits for the server: a sign while it lasts, a way to stop it, and a way on.

import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { _ } from "./i18n.js";
import { problem, waiting } from "./messages.js";

// A wait that is shorter than this is over before anybody could stop it.
const SLOW_MS = 1500;

/** One piece of work at a time, for one part of the page. Its `sign` goes where it will be seen. */
export class Errand {
  sign = h(".errand");
  #running = new AbortController();

  /** `left` is the view's signal that it has been left. `busy` makes the sign of a wait. */
  constructor(left, busy = waiting) {
    this.busy = busy;
    left?.addEventListener("abort", () => this.stop());
  }

  /**
   * Give up any earlier work, and do `work(signal)`. It passes the signal to its requests and draws
   * only after them, so that the page never shows a choice which the server has not met.
   * Resolves to whether it succeeded.
   */
  async run(work, retry = () => this.run(work)) {
    this.stop();
    const { signal } = this.#running;
    const busy = this.busy();
    const cancel = () => {
      this.stop();
      fill(this.sign, h(".failure", {}, h("p", {}, _("Stopped.")), retryButton(retry)));
    };
    fill(this.sign, busy);
    setTimeout(
      () => busy.append(button("", null, _("Stop"), cancel, { "data-key": "errand" })),
      SLOW_MS,
    );
    try {
      await work(signal);
      if (!signal.aborted) fill(this.sign);
      return !signal.aborted;
    } catch (error) {
      if (!signal.aborted) fill(this.sign, failure(error, error.passing && retry));
      return false;
    }
  }

  /** Take away a failure that the player has moved on from. */
  dismiss() {
    if (this.sign.querySelector(".failure")) fill(this.sign);
  }

  stop() {
    this.#running.abort();
    this.#running = new AbortController();
    fill(this.sign);
  }
}

export function failure(error, retry) {
  return h(".failure", {}, problem(error), retry && retryButton(retry));
}

function retryButton(retry) {
  return button("", "again", _("Try again"), retry, { "data-key": "errand" });
}
