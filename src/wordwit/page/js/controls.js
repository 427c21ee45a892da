// Buttons, choices and fields, all made of the browser's own accessible elements.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** `look` is a list of classes. A `.bare` button hides its label. */
export function button(look, iconName, label, onclick, attributes = {}) {
  const title = look.includes(".bare") && label;
  return h(
    "button.button" + look,
    { type: "button", title, onclick, "data-key": label, ...attributes },
    iconName && icon(iconName),
    h("span", {}, label),
  );
}

/** One of several `options`, each with an id and a title, and perhaps `about`. `disabled` may say why. */
export function choice(legend, options, value, onchange, look = "") {
  const chips = options.map(({ id, title, disabled }) => {
    const radio = h("input", {
      type: "radio",
      name: legend + look,
      checked: id === value,
      disabled: Boolean(disabled),
      "data-key": `${legend} ${id}`,
      onchange: () => onchange(id),
    });
    return h("label.chip", {}, radio, h("span", {}, title));
  });
  const about = options.find(({ id }) => id === value)?.about;
  const reason = options.find(({ disabled }) => typeof disabled === "string")?.disabled;
  return h(
    "fieldset.choice" + look,
    {},
    h("legend", {}, legend),
    h(".chips", {}, chips),
    (about || reason) && h("p.about", {}, [about, reason].filter(Boolean).join(" ")),
  );
}

export function toggle(label, checked, onchange) {
  const box = h("input", {
    type: "checkbox",
    role: "switch",
    checked,
    "data-key": label,
    onchange: () => onchange(box.checked),
  });
  return h("label.toggle", {}, h("span", {}, label), box);
}

export function field(label, input) {
  return h("label.field", {}, h("span", {}, label), input);
}

/** For words, codes and grids, which no browser should correct. */
export function verbatim(tag, attributes, ...text) {
  const plain = { autocomplete: "off", autocapitalize: "none", autocorrect: "off" };
  return h(tag, { ...plain, spellcheck: "false", ...attributes }, ...text);
}

/** The button that sums up a view's options, and opens them. One that `leadsOn` opens a game. */
export function summaryButton(title, details, onclick, leadsOn = false) {
  const facts = details.filter(Boolean).map((fact, at) => [at > 0 && " · ", h("span", {}, fact)]);
  const text = [h("strong", {}, title), " ", h("small", {}, facts)];
  const opens = leadsOn ? {} : { "aria-haspopup": "dialog", "data-key": "options" };
  const attributes = { type: "button", onclick, ...opens };
  return h("button.summary", attributes, h("span", {}, text), icon(leadsOn ? "next" : "more"));
}
