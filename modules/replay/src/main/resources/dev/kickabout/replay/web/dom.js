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

let pressed = false;

/**
 * Leaves every element in its place while a pointer is down, or the click would be lost.
 *
 * @param {() => void} released
 */
export function holdWhilePressed(released) {
  addEventListener(
    "pointerdown",
    ({ target }) => {
      pressed = target instanceof Element && Boolean(target.closest("button, a"));
    },
    true,
  );
  for (const type of ["pointerup", "pointercancel"]) {
    // The click follows the release.
    addEventListener(
      type,
      () =>
        setTimeout(() => {
          pressed = false;
          released();
        }),
      true,
    );
  }
}

/**
 * Fills an element anew, unless it was last filled from the very same inputs. The keyboard's focus
 * stays with the element that has the same `data-key`.
 *
 * @param {string} id
 * @param {unknown[]} inputs
 * @param {() => (Node | string)[]} build
 * @returns {boolean} whether it was filled
 */
export function fill(id, inputs, build) {
  const before = shown.get(id);
  if (
    pressed ||
    (before?.length === inputs.length && inputs.every((input, at) => input === before[at]))
  ) {
    return false;
  }
  shown.set(id, inputs);
  const box = byId(id);
  const key =
    box.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  box.replaceChildren(...build());
  const heir = key && box.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (heir instanceof HTMLElement) {
    heir.focus({ preventScroll: true });
  }
  return true;
}

/**
 * @param {Attributes} attributes
 * @param {string[][]} choices each one's value and words
 * @param {string} [chosen]
 */
export function menu(attributes, choices, chosen) {
  const options = choices.map(([value, words]) =>
    html("option", value === chosen ? { value, selected: "" } : { value }, words),
  );
  return html("select", attributes, ...options);
}

/**
 * The value of an input, a menu or a text area.
 *
 * @param {EventTarget | null} field
 */
export function valueOf(field) {
  return field instanceof HTMLInputElement ||
    field instanceof HTMLSelectElement ||
    field instanceof HTMLTextAreaElement
    ? field.value
    : "";
}

/** @param {string} text */
export function faint(text) {
  return html("p", { class: "faint" }, text);
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d", { alpha: false });
  if (!pen) {
    throw new Error("this browser cannot draw");
  }
  return pen;
}
