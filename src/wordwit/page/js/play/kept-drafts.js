// The letters that this tab has typed into each game, and not played yet.

import { thisTab } from "../stored.js";

export function keepDraft({ id, turns }, draft) {
  thisTab.remember("drafts", { [id]: draft ? { draft, turns } : undefined });
}

/** A draft may have been played since it was kept, though its reply never came. */
export function recallDraft({ id, boards = [], keys }) {
  const { draft = "", turns } = thisTab.recall("drafts")[id] ?? {};
  const since = boards.flatMap(({ rows }) => rows.slice(turns));
  const typed = ({ guess }) => [...guess].map((char) => keys[char] ?? char).join("");
  return since.map(typed).includes(draft) ? "" : draft;
}
