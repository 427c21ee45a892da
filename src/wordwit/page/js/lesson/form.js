// The teacher's side: from a list to what was read of it, and one link.

import { base64, post } from "../api.js";
import { button, choice, field, toggle, verbatim } from "../controls.js";
import { fill, h, paragraphs, svg } from "../dom.js";
import { Errand } from "../errand.js";
import { _, ngettext } from "../i18n.js";
import { loading } from "../messages.js";
import { setup, wordsLanguage } from "../setup.js";
import { linkTo, shareLink } from "../sharing.js";
import { inHand } from "../stored.js";

const GAMES = ["wordle", "hangman"];
// What fits in a request, once it is in base 64.
const LARGEST_FILE_KB = 45;
// The light border that a QR code needs, in its own squares.
const QUIET = 4;

export function lessonForm(element, left) {
  const usual = { title: "", text: "", game: GAMES[0], tries: 6, hints: true, column: "" };
  const draft = inHand.recall("lesson", usual);
  const [form, outcome] = [h("form.card", { onsubmit: make }), h("div")];
  const errand = new Errand(left, loading);
  let file = null;
  let asksColumn = Boolean(draft.column);

  /** A link in view would no longer be that of the form. */
  function change(changes) {
    inHand.remember("lesson", Object.assign(draft, changes));
    errand.stop();
    fill(outcome);
  }

  function input(tag, name, attributes = {}) {
    const oninput = ({ target }) => change({ [name]: target.value });
    return Object.assign(verbatim(tag, { oninput, "data-key": name, ...attributes }), {
      value: draft[name],
    });
  }

  function choose(chosen) {
    file = chosen;
    change({ column: "" });
    draw();
    if (file) make();
  }

  function draw() {
    const picker = h("input", {
      type: "file",
      hidden: true,
      onchange: () => choose(picker.files[0]),
    });
    const games = setup.games
      .filter(({ id }) => GAMES.includes(id))
      .map(({ id, title }) => ({ id, title }));
    const example = { rows: 7, required: true, placeholder: _("otter: swims in rivers") };
    fill(
      form,
      h("h2", {}, _("Set a lesson")),
      field(_("Title"), input("input", "title", { maxlength: 80 })),
      file
        ? button("", "close", file.name, () => choose(null))
        : [
            field(
              _("A word on each line, with any hint after a colon"),
              input("textarea", "text", example),
            ),
            button("", "upload", _("Or open a file"), () => picker.click()),
          ],
      picker,
      asksColumn && field(_("Column"), input("input", "column")),
      choice(_("Game"), games, draft.game, (game) => change({ game })),
      field(
        _("Tries"),
        input("input", "tries", { type: "number", min: 1, max: 20, required: true }),
      ),
      toggle(_("Allow hints"), draft.hints, (hints) => change({ hints })),
      button(".primary", "link", _("Make a link"), null, { type: "submit" }),
    );
  }

  async function make(event) {
    event?.preventDefault();
    fill(outcome);
    await errand.run(async (signal) => {
      const { title, text, game, tries, hints, column } = draft;
      const list = file ? await fileFields(file) : { text };
      const options = { title, game, hints, tries: Number(tries), column: column ? [column] : [] };
      const site = { lang: wordsLanguage(), url: linkTo("") };
      const made = await post("lessons", { ...list, ...options, ...site }, signal).catch(
        (error) => {
          asksColumn ||= error.column;
          draw();
          throw error;
        },
      );
      fill(outcome, card(made));
    });
    (outcome.firstChild ?? errand.sign).scrollIntoView({ block: "nearest" });
  }

  draw();
  fill(element, form, h("div", {}, errand.sign, outcome));
}

async function fileFields(file) {
  if (file.size > LARGEST_FILE_KB * 1000) {
    const limit = LARGEST_FILE_KB;
    throw new Error(_("The file is larger than {limit} kB. Paste its words instead.", { limit }));
  }
  return { name: file.name, file: await base64(file) };
}

function card({ words, hints, notices, link, qr }) {
  const known = new Map(Object.entries(hints));
  const lines = words.map((word) =>
    h("li", {}, h("strong", {}, word), " ", h("span", {}, known.get(word))),
  );
  const label = navigator.share ? _("Share the link") : _("Copy the link");
  return h(
    "section.card",
    {},
    h("h2", {}, ngettext("{count} word was read", "{count} words were read", words.length)),
    h("ol.listed", { tabindex: 0 }, lines),
    h(".about", {}, paragraphs(notices)),
    qr && qrCode(qr),
    field(_("Link"), verbatim("textarea", { readonly: true, rows: 2 }, link)),
    h(
      ".actions",
      {},
      button(".primary", "link", label, () => shareLink(link)),
      h("a.button", { href: link.slice(link.indexOf("#")) }, _("Try it")),
    ),
  );
}

/** `rows` have a 1 for each dark square. */
function qrCode(rows) {
  const size = rows.length + 2 * QUIET;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const box = { viewBox: `${-QUIET} ${-QUIET} ${size} ${size}`, role: "img" };
  return svg("svg.qr", { ...box, "aria-label": _("QR code") }, svg("path", { d: runs.join("") }));
}
