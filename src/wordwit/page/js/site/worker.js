// A worker with a Python of its own. It is sent one task at a time.

import { discard, Trouble } from "./parts.js";
import { Python } from "./python.js";
import { Storage } from "./storage.js";

let python, storage;

const tasks = {
  async start(build) {
    python = await Python.start(build).catch(async (error) => {
      // If the snapshot was at fault, the next try can succeed.
      if (!(error instanceof Trouble)) await discard(build, build.snapshot);
      throw error;
    });
  },

  /** A call that may use the saved games. What it changed is stored before anyone hears of it. */
  async withGames(...call) {
    storage ??= new Storage(python.FS, python.build.database);
    for (;;) {
      await storage.load();
      const result = python.call(...call);
      if (result.missing) {
        storage.undo();
        await python.fetch(result.missing);
      } else if (await storage.save()) {
        return { ...result, forgetful: storage.forbidden };
      }
    }
  },

  async alone(...call) {
    for (;;) {
      const result = python.call(...call);
      if (!result.missing) return result;
      await python.fetch(result.missing);
    }
  },
};

onmessage = async ({ data: [task, ...fields], ports: [port] }) => {
  try {
    port.postMessage({ result: await tasks[task](...fields) });
  } catch (error) {
    if (!(error instanceof Trouble)) console.error(error);
    const { reason, part } = error instanceof Trouble ? error : new Trouble("crashed");
    port.postMessage({ trouble: [reason, part] });
  }
};
