// The frame of the page, and which view the address asks for.

import { applyAppearance, openSettings } from "./appearance.js";
import { assistView } from "./assist/view.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";
import { openHelp } from "./help.js";
import { _ } from "./i18n.js";
import { icon } from "./icons.js";
import { problem } from "./messages.js";
import { playView } from "./play/view.js";
import { reviewView } from "./review/view.js";
import { loadSetup, named } from "./setup.js";
import { statsView } from "./stats/view.js";

const main = document.getElementById("main");
let leaving = new AbortController();

/** A view is given its element, the rest of the address, and a signal that it has been left. */
function views() {
  return [
    { id: "play", title: _("Play"), open: playView },
    { id: "assist", title: _("Assistant"), open: assistView },
    { id: "review", title: _("Review"), open: reviewView },
    { id: "stats", title: _("Statistics"), open: statsView },
  ];
}

function drawHeader(current) {
  const links = views().map(({ id, title }) => {
    const attributes = { href: "#/" + id, title, "aria-current": id === current && "page" };
    return h("a.button.tool", attributes, icon(id), h("span", {}, title));
  });
  fill(
    document.getElementById("header"),
    h("a.brand", { href: "#/play" }, h("img", { src: "/static/icon.svg", alt: "" }), "wordwit"),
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
  const [, id, ...rest] = location.hash.split("/");
  const view = named(views(), id);
  leaving.abort();
  leaving = new AbortController();
  drawHeader(view.id);
  document.title = `${view.title} · wordwit`;
  const element = h(".view." + view.id);
  fill(main, h("h1.unseen", {}, view.title), element);
  try {
    await view.open(element, rest, leaving.signal);
  } catch (error) {
    showFailure(element, error, show);
  }
}

function showFailure(element, error, retry) {
  fill(element, h(".failure", {}, problem(error), button("", "again", _("Try again"), retry)));
}

async function start() {
  try {
    await loadSetup();
  } catch (error) {
    return showFailure(main, error, start);
  }
  applyAppearance();
  await show();
}

addEventListener("hashchange", () => {
  main.focus({ preventScroll: true });
  scrollTo(0, 0);
  show();
});
start();
