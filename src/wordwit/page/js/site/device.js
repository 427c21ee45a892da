// What is kept on this device: the games, and the site itself for use offline.

import { fill, h } from "../dom.js";
import { _, number } from "../i18n.js";
import { showNotices, toast } from "../messages.js";
import { named, setup } from "../setup.js";
import { preferences } from "../stored.js";
import { build } from "./build.js";
import { recall } from "./parts.js";

const POLL_MS = 1000;
let forbidden = false;

/** Not before the first reply, with whose downloads it would compete. */
export function keepForOffline() {
  const register = () => navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  register();
  addEventListener("online", register);
  if (navigator.serviceWorker?.controller) return;
  navigator.serviceWorker?.addEventListener("controllerchange", announceReady, { once: true });
}

function announceReady() {
  if (document.querySelector("#toast p")) setTimeout(announceReady, POLL_MS);
  else toast(_("wordwit is ready to be played offline."));
}

/** A page cannot tell that its window is private. But then every visit is a first one. */
export function noticeOfStorage(forgetful, moved) {
  if (forgetful && !forbidden) {
    forbidden = true;
    showNotices([], storageText());
  }
  if (!moved || forbidden || preferences.read("kept-here")) return;
  preferences.write("kept-here", true);
  navigator.storage?.persist?.().catch(() => {});
  toast(storageText());
}

function storageText() {
  return forbidden
    ? _("This browser does not let the site store anything, so your games end with this page.")
    : _("Your games are kept only in this browser. A private window forgets them when it closes.");
}

export function deviceCard(left) {
  const [erasing, offline] = [h("p.about"), h("p.about.offline")];
  const draw = async () => {
    const lasting = await navigator.storage?.persisted?.().catch(() => false);
    const risk = _("The browser may also erase them to make room, so export them now and then.");
    fill(erasing, storageText(), !lasting && !forbidden && " " + risk);
    fill(offline, await offlineText());
    if (!left.aborted) setTimeout(draw, POLL_MS);
  };
  draw();
  const licences = h("a.button", { href: "licences/README.txt" }, _("Licences"));
  const title = h("h2", {}, _("On this device"));
  return h("section.card.whole.device", {}, title, erasing, offline, h(".actions", {}, licences));
}

async function offlineText() {
  if (!navigator.serviceWorker || forbidden) {
    return _("Playing offline needs an https address, and a browser that allows it.");
  }
  const parts = Object.entries(build.parts);
  const kept = await Promise.all(parts.map(([, { url }]) => recall(url)));
  const absent = parts.filter((_part, at) => !kept[at]);
  const works = navigator.serviceWorker.controller;
  if (works && !absent.length) return _("Everything works offline, the assistant too.");
  const titles = new Set([!works && titleOf(null), ...absent.map(([name]) => titleOf(name))]);
  const bytes = absent.reduce((sum, [, part]) => sum + part.bytes, 0);
  return _("Still to be downloaded for playing offline ({size} MB): {parts}.", {
    size: number(Math.max(0.1, bytes / 1e6), 1),
    parts: [...titles].filter(Boolean).join(", "),
  });
}

/** What a part of the site is to a player. */
export function titleOf(part) {
  const [kind, id] = part?.split("-") ?? [];
  if (kind === "words") {
    const { title } = named([...setup.languages, ...setup.games], id);
    return setup.games.some((game) => game.id === id)
      ? title
      : _("word lists ({language})", { language: title });
  }
  return kind === "solver" ? _("the assistant") : _("the game's own files");
}
