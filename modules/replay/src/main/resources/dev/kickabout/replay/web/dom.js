/** Builds elements. Texts only ever become text nodes, so no name can turn into markup. */

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function typed(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`the page has no ${id}`);
  }
  return element;
}

/**
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @type {Map<string, unknown[]>} */
const shown = new Map();

/**
 * Fills an element anew, unless it was last filled from the very same inputs.
 *
 * @param {string} id
 * @param {unknown[]} inputs
 * @param {() => (Node | string)[]} build
 * @returns {boolean} whether it was filled
 */
export function fill(id, inputs, build) {
  const before = shown.get(id);
  if (before?.length === inputs.length && inputs.every((input, at) => input === before[at])) {
    return false;
  }
  shown.set(id, inputs);
  byId(id).replaceChildren(...build());
  return true;
}

/** @param {string} text */
export function faint(text) {
  return html("p", { class: "faint" }, text);
}

/** @param {number} seconds */
export function clockText(seconds) {
  const tenths = Math.round(Math.max(0, seconds) * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, "0")}`;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) {
    throw new Error("this browser cannot draw");
  }
  return pen;
}
