// Building elements. Text only ever becomes text nodes, so nothing is read as markup.

const SVG = "http://www.w3.org/2000/svg";

/** h("button.primary", {onclick, "--size": 3}, "Text", child). Absent children are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  return dressed(document.createElement(tag || "div"), classes, attributes, children);
}

export function svg(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  return dressed(document.createElementNS(SVG, tag), classes, attributes, children);
}

function dressed(element, classes, attributes, children) {
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value === undefined || value === null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

/** Replace the children. Focus returns to the new element with the same data-key, or goes home. */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const within = focused !== parent && parent.contains(focused);
  parent.replaceChildren(...present(children));
  if (!within) return;
  if (focused.isConnected) focused.focus({ preventScroll: true });
  else if (!focusOn(parent, focused.dataset.key)) focusHome();
}

/** Returns whether there was such an element, and it took the focus. */
export function focusOn(parent, key) {
  const element = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  element?.focus({ preventScroll: true });
  return element === document.activeElement;
}

/** A view may mark with `data-home` where the focus rests when it has nowhere better to be. */
export function home() {
  return [...document.querySelectorAll("[data-home]")].at(-1);
}

export function focusHome() {
  const place = document.querySelector("dialog[open]") ?? home() ?? document.querySelector("main");
  place.focus({ preventScroll: true });
}

export function range(count) {
  return [...Array(Math.max(0, count)).keys()];
}

export function paragraphs(lines) {
  return lines.map((line) => line && h("p", {}, line));
}
