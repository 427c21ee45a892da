// What this browser remembers. Games themselves are the server's to keep.

// Stands in where the browser forbids storage.
const memory = new Map();

export function recall(name, usual = {}) {
  try {
    return {
      ...usual,
      ...JSON.parse(localStorage.getItem("wordwit." + name)),
      ...memory.get(name),
    };
  } catch {
    return { ...usual, ...memory.get(name) };
  }
}

export function remember(name, changes) {
  const value = { ...recall(name), ...changes };
  try {
    localStorage.setItem("wordwit." + name, JSON.stringify(value));
  } catch {
    memory.set(name, value);
  }
}
