// The frame of the page, and which view the address asks for.

import { applyAppearance, openSettings } from "./appearance.js";
import { assistView } from "./assist/view.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { failure } from "./errand.js";
import { openHelp } from "./help.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";
import { lessonView } from "./lesson/view.js";
import { loading } from "./messages.js";
import { playView } from "./play/view.js";
import { reviewView } from "./review/view.js";
import { loadSetup, named } from "./setup.js";
import { statsView } from "./stats/view.js";
import { ignoreSecondTaps } from "./taps.js";

const ICON = document.querySelector("link[rel=icon]").href;
const main = document.getElementById("main");
const heading = h("h1.unseen");
let leaving = new AbortController();

/** A view is given its element, the rest of the address, and a signal that it has been left. */
function views() {
  return [
    { id: "play", title: _("Play"), open: playView },
    { id: "assist", title: _("Assistant"), open: assistView },
    { id: "review", title: _("Review"), open: reviewView },
    { id: "stats", title: _("Statistics"), open: statsView },
    { id: "lesson", title: _("Lesson"), open: lessonView, unlisted: true },
  ];
}

function currentView() {
  const id = location.hash.split("/")[1];
  return named(views(), id === "visitor" ? "stats" : id); // a private link leads to its games
}

function drawFrame() {
  const current = currentView();
  document.title = `${current.title} · wordwit`;
  fill(heading, current.title);
  const listed = views().filter(({ unlisted }) => !unlisted);
  const links = listed.map(({ id, title }) => {
    const here = id === current.id && "page";
    const attributes = { href: "#/" + id, "aria-current": here, "data-key": id };
    return h("a.button.tool", attributes, icon(id), h("span", {}, title));
  });
  fill(
    document.getElementById("header"),
    h("a.brand", { href: "#/play" }, h("img", { src: ICON, alt: "" }), "wordwit"),
    h("nav", {}, links),
    h(
      ".extras",
      {},
      button(".bare", "help", _("How to play"), openHelp),
      button(".bare", "settings", _("Settings"), () => openSettings(start)),
    ),
  );
}

async function show() {
  const view = currentView();
  leaving.abort();
  leaving = new AbortController();
  drawFrame();
  const element = h(".view." + view.id);
  fill(main, heading, element);
  try {
    await view.open(element, location.hash.split("/").slice(2), leaving.signal);
  } catch (error) {
    fill(element, failure(error, show));
  }
}

async function start() {
  try {
    await loadSetup();
  } catch (error) {
    return fill(main, failure(error, start));
  }
  applyAppearance();
  await show();
}

addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  show();
});
addEventListener("translated", drawFrame);
addEventListener("reopen", show);
ignoreSecondTaps();
fill(main, loading());
start();
