// The page's end of a worker.

import { build } from "./build.js";
import { Trouble } from "./parts.js";

// Starting anew takes about this long, so an unwanted search may as well finish within it.
const GRACE_MS = 1000;

/** It starts when it is first needed, and again after a crash or a stop. */
export class Runner {
  started = false;
  #worker = null;
  #queue = Promise.resolve();

  /** Ahead of need. If it fails, the first task tries again and reports why. */
  prepare(task) {
    this.#inTurn(() => this.#start().then(() => task && this.#send(task)));
  }

  /** Nothing can interrupt Python, so when `signal` is aborted the whole worker is stopped. */
  run(task, signal = null) {
    return this.#inTurn(async () => {
      await this.#start();
      signal?.throwIfAborted();
      return this.#send(task, signal);
    });
  }

  #inTurn(step) {
    const done = this.#queue.then(step);
    this.#queue = done.catch((error) => {
      if (!this.started || ["crashed", "stopped"].includes(error.reason)) this.#stop();
    });
    return done;
  }

  async #start() {
    if (this.started) return;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    await this.#send(["start", build]);
    this.started = true;
  }

  #stop() {
    this.#worker?.terminate();
    this.started = false;
  }

  #send(task, signal) {
    return new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data: { result, trouble } }) => {
        port1.close();
        return trouble ? reject(new Trouble(...trouble)) : resolve(result);
      };
      this.#worker.onerror = () => reject(new Trouble(this.started ? "crashed" : "not-here"));
      signal?.addEventListener("abort", () => setTimeout(reject, GRACE_MS, new Trouble("stopped")));
      this.#worker.postMessage(task, [port2]);
    });
  }
}
