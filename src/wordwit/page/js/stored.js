// What the browser remembers. Games themselves are the server's to keep.

class Store {
  // Stands in where the browser forbids storage.
  #memory = new Map();

  constructor(area) {
    this.area = area;
  }

  /** What was remembered under `name`, or null. */
  read(name) {
    try {
      return this.#memory.get(name) ?? JSON.parse(window[this.area].getItem("wordwit." + name));
    } catch {
      return null;
    }
  }

  write(name, value) {
    try {
      window[this.area].setItem("wordwit." + name, JSON.stringify(value));
      this.#memory.delete(name);
    } catch {
      this.#memory.set(name, value);
    }
  }

  recall(name, usual = {}) {
    return { ...usual, ...this.read(name) };
  }

  remember(name, changes) {
    this.write(name, { ...this.read(name), ...changes });
  }
}

/** What the player prefers, in every tab and for good. */
export const preferences = new Store("localStorage");

/** What only this tab knows. It survives a reload. */
export const thisTab = new Store("sessionStorage");

/** Work in hand. Each tab has its own, and a new tab starts from the latest of any. */
export const inHand = {
  recall(name, usual = {}) {
    if (!thisTab.read(name)) thisTab.write(name, preferences.recall(name));
    return thisTab.recall(name, usual);
  },

  remember(name, changes) {
    const value = { ...this.recall(name), ...changes };
    for (const store of [thisTab, preferences]) store.write(name, value);
  },
};
