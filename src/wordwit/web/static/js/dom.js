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

/** Replace the children. Focus returns to the new element with the same data-key. */
export function fill(parent, ...children) {
  const key = parent.contains(document.activeElement) && document.activeElement.dataset.key;
  parent.replaceChildren(...present(children));
  if (key) focusOn(parent, key);
}

export function focusOn(parent, key) {
  parent.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function range(count) {
  return [...Array(Math.max(0, count)).keys()];
}

export function paragraphs(lines) {
  return lines.map((line) => line && h("p", {}, line));
}
