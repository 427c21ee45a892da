// Keeping a copy of the statistics, and merging one in.

import { getFile, host, impatient, post } from "../api.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { Errand } from "../errand.js";
import { _, number } from "../i18n.js";
import { loading } from "../messages.js";
import { setup } from "../setup.js";

export function transferCard(refresh, left) {
  const errand = new Errand(left, loading);
  const outcome = h("div", { role: "status" });

  async function download(signal) {
    fill(outcome);
    const href = URL.createObjectURL(await getFile("stats/export", impatient(signal)));
    h("a", { href, download: "wordwit-statistics.json" }).click();
  }

  async function take(file) {
    fill(outcome);
    const work = async (signal) => {
      // A server that refuses a body in the middle of it seems not to answer at all.
      if (file.size > setup.import_bytes) throw new Error(tooLarge());
      fill(outcome, h("p", {}, (await post("stats/import", file, signal)).message));
    };
    if (await errand.run(work, () => take(file))) await refresh();
  }

  const onchange = () => {
    const [file] = picker.files;
    picker.value = "";
    if (file) take(file);
  };
  const accept = ".json,application/json";
  const picker = h("input", { type: "file", accept, hidden: true, onchange });
  const about =
    setup.public || host.deviceCard
      ? _(
          "Export your finished games to keep a copy, or to merge them with those played elsewhere.",
        )
      : _(
          "The terminal and the browser share these statistics. Export them to keep a copy, or to merge them with another computer's.",
        );
  const card = h(
    "section.card.whole.transfer",
    {},
    h("p.about", {}, about),
    h(
      ".actions",
      {},
      button("", "download", _("Export"), () => errand.run(download)),
      button("", "upload", _("Import"), () => picker.click()),
      picker,
    ),
    errand.sign,
    outcome,
  );
  // On a phone, what the card gains at its foot would be out of sight.
  const reveal = () => card.scrollIntoView({ block: "nearest" });
  new MutationObserver(reveal).observe(card, { childList: true, subtree: true });
  return card;
}

function tooLarge() {
  const size = number(setup.import_bytes / 1e6, 1);
  return _("This file is too large. The most that can be imported is {size} MB.", { size });
}
