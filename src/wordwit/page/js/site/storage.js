// The saved games: Python's folder of them, kept in the browser's database.

import { Trouble } from "./parts.js";

const FOLDER = "/games/";
const STORE = "games";

/**
 * A request runs between `load` and `save`. Each saved state has a stamp, and replaces only the one
 * that it was loaded from. So of two tabs that move at once, the slower starts again.
 */
export class Storage {
  /** Set when the browser has no database for us. Games then last as long as the page. */
  forbidden = false;
  #state = { stamp: 0, files: {} };
  #database = null;

  constructor(FS, name) {
    Object.assign(this, { FS, name });
    FS.mkdirTree(FOLDER);
  }

  async load() {
    if (this.forbidden) return;
    try {
      this.#database ??= await open(this.name);
    } catch (error) {
      // After a first success, this is no longer a setting of the browser's but a fault.
      if (this.#state.stamp) throw new Trouble("not-stored");
      this.forbidden = true;
      return;
    }
    await this.#transact("readonly", async (store) => {
      const stamp = (await outcome(store.get("stamp"))) ?? 0;
      if (stamp === this.#state.stamp) return;
      this.#state = { stamp, files: (await outcome(store.get("files"))) ?? {} };
      this.undo();
    });
  }

  /** Resolves to false if another tab came first. Whatever is not saved is undone. */
  async save() {
    const next = { stamp: Math.random(), files: this.#read() };
    if (same(next.files, this.#state.files)) return true;
    let saved = false;
    try {
      saved =
        this.forbidden || (await this.#transact("readwrite", (store) => this.#put(store, next)));
    } finally {
      if (saved) this.#state = next;
      else this.undo();
    }
    return saved;
  }

  /** Put the folder back as it was last loaded or saved. */
  undo() {
    const { files } = this.#state;
    for (const name of this.#names()) if (!files[name]) this.FS.unlink(FOLDER + name);
    for (const name in files) this.FS.writeFile(FOLDER + name, files[name]);
  }

  async #put(store, { stamp, files }) {
    if (((await outcome(store.get("stamp"))) ?? 0) !== this.#state.stamp) return false;
    store.put(stamp, "stamp");
    store.put(files, "files");
    return true;
  }

  async #transact(mode, work) {
    try {
      const transaction = this.#database.transaction(STORE, mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const [result] = await Promise.all([work(transaction.objectStore(STORE)), ended]);
      return result;
    } catch (error) {
      // A browser may close the database under a page, so the next request opens it anew.
      this.#database.close();
      this.#database = null;
      throw new Trouble(error?.name === "QuotaExceededError" ? "no-room" : "not-stored");
    }
  }

  #names() {
    const { FS } = this;
    return FS.readdir(FOLDER).filter((name) => FS.isFile(FS.stat(FOLDER + name).mode));
  }

  #read() {
    return Object.fromEntries(this.#names().map((name) => [name, this.FS.readFile(FOLDER + name)]));
  }
}

function open(name) {
  const request = indexedDB.open(name);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return outcome(request);
}

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function same(files, others) {
  const names = Object.keys({ ...files, ...others });
  return names.every((name) => equal(files[name], others[name]));
}

function equal(bytes, others) {
  if (bytes?.length !== others?.length) return false;
  for (let at = 0; at < bytes.length; at++) if (bytes[at] !== others[at]) return false;
  return true;
}
