// Answers the page's requests as a server would, from Python in two workers.

import { _ } from "../i18n.js";
import { build } from "./build.js";
import { noticeOfStorage, titleOf } from "./device.js";
import { Trouble } from "./parts.js";
import { Runner } from "./runner.js";

/** It has the saved games, and never searches, so that no move waits for the solver. */
export const games = new Runner();
export const solver = new Runner();
let unstored = 0;

/** As `fetch`, for an address under `api/`. */
export async function send(address, { method = "GET", body = "", signal }) {
  const { pathname, search, searchParams } = new URL(address, "https://site.invalid/");
  const asked = searchParams.get("ui_lang");
  const lang = build.languages.includes(asked) ? asked : "en";
  try {
    if (pathname === "/api/setup") return await setupIn(lang);
    const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
    const isMove = method === "POST" && pathname.startsWith("/api/games/");
    let reply = await withGames(isMove, "answer", method, pathname + search, bytes, lang);
    if (reply.search) reply = await solver.run(["alone", "search", reply.search], signal);
    if (reply.sequel) reply = await withGames(true, "finish", reply.sequel, lang);
    dispatchEvent(new Event("answered"));
    return new Response(reply.content, reply);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    const refusal = { code: error.reason, message: sentenceFor(error) };
    return Response.json({ error: refusal }, { status: 503 });
  }
}

async function withGames(writes, ...call) {
  unstored += writes;
  try {
    const reply = await games.run(["withGames", ...call]);
    noticeOfStorage(reply.forgetful, writes);
    return reply;
  } finally {
    unstored -= writes;
  }
}

/** The builder has written it down, so that the page can be drawn before Python is there. */
async function setupIn(lang) {
  const response = await fetch(new URL(`../../setup/${lang}.json`, import.meta.url)).catch(
    () => null,
  );
  if (!response?.ok) throw new Trouble("not-here");
  return Response.json({ ...(await response.json()), url: build.root });
}

function sentenceFor({ reason, part }) {
  switch (reason) {
    case "not-here":
      return _(
        "This could not be downloaded: {part}. Check your connection, then try again or reload.",
        {
          part: titleOf(part),
        },
      );
    case "no-room":
      return _(
        "This was not saved, since the browser has no room left. Free some space, then try again.",
      );
    case "not-stored":
      return _("The browser cannot reach your saved games, so nothing was changed.");
    case "old-browser":
      return _("This browser cannot run the game. Update it, or allow WebAssembly.");
    default:
      return _("Something went wrong, and nothing was changed. Your games are safe.");
  }
}

// A move that is not stored yet would be lost.
addEventListener("beforeunload", (event) => unstored && event.preventDefault());
