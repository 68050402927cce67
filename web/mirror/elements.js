// The HTML element that stands for each node of src/ui/node.h.

/**
 * @typedef {[id: number, parent: number, role: number, flags: number, left: number, top: number, right: number,
 *   bottom: number, fontSize: number, radius: number, attentionCount: number, name: string, value: string, hint: string]} Node
 */

/**
 * @typedef {object} Kind
 * @property {string} tag
 * @property {"group" | "words" | "control" | "box" | "picture"} style
 * @property {Record<string, string>} attributes
 */

/** @type {(tag: string, style: Kind["style"], attributes?: Record<string, string>) => Kind} */
const kind = (tag, style, attributes = {}) => ({ tag, style, attributes });

// Autofill would put an old answer, or another child's name, into a box.
const plainTyping = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** In the order of Role. */
const kinds = [
  kind("header", "group"),
  kind("main", "group"),
  kind("div", "group", { role: "group" }),
  kind("div", "group", { "aria-live": "polite" }),
  kind("h1", "words", { tabindex: "-1" }),
  kind("h2", "words"),
  kind("p", "words"),
  kind("p", "words", { role: "status" }),
  kind("div", "picture", { role: "img" }),
  kind("div", "picture", { role: "progressbar" }),
  kind("button", "control", { type: "button" }),
  kind("a", "control"),
  kind("input", "box", { type: "text", dir: "auto", ...plainTyping }),
  kind("input", "box", { type: "text", inputmode: "numeric", enterkeyhint: "go", ...plainTyping }),
  kind("input", "box", { type: "password", inputmode: "numeric", ...plainTyping }),
  kind("textarea", "box", plainTyping),
  kind("div", "group", { role: "radiogroup" }),
  kind("input", "control", { type: "radio" }),
  kind("input", "control", { type: "checkbox" }),
  kind("input", "control", { type: "file" }),
  kind("div", "group", { role: "table" }),
  kind("div", "group", { role: "grid" }),
  kind("div", "group", { role: "row" }),
  kind("div", "words", { role: "columnheader" }),
  kind("div", "words", { role: "rowheader" }),
  kind("div", "words", { role: "cell" }),
  kind("div", "control", { role: "gridcell", tabindex: "-1" }),
  kind("input", "control", { type: "range" }),
];

/** As the flags of Node. */
export const flag = {
  chosen: 1,
  keepsFocus: 2,
  hasKeypad: 4,
  readOnly: 8,
  severalFiles: 16,
  newTab: 32,
  centred: 64,
  cutShort: 128,
  square: 256,
  tellsFocus: 512,
  invalid: 1024,
  bare: 2048,
};

/** @param {Node} node */
const kindOf = (node) => kinds[node[2]] ?? kind("div", "group");

/** @param {Node} node */
export function createElement(node) {
  const { tag, style, attributes } = kindOf(node);
  const element = document.createElement(tag);
  element.className = style;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {string | false} value Empty or false removes it.
 */
function setAttribute(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {HTMLElement} element
 * @param {string} text
 * @param {boolean} anew A screen reader repeats a status only if its text is a new node.
 */
function setText(element, text, anew) {
  const old = element.firstChild instanceof Text ? element.firstChild : null;
  if ((old?.data ?? "") === text && !anew) return;
  old?.remove();
  if (text) element.prepend(text);
}

/**
 * Sets all but its place, and what the user can change.
 * @param {HTMLElement} element
 * @param {Node} node
 * @param {boolean} wantsAttention
 */
export function describe(element, node, wantsAttention) {
  const [, parent, , flags, , , , , fontSize, radius, , name, value, hint] = node;
  const { tag, style, attributes } = kindOf(node);
  /** @param {number} bit */
  const has = (bit) => (flags & bit) !== 0;
  if (style === "words" || (style === "control" && tag !== "input"))
    setText(element, name, wantsAttention && style === "words");
  else setAttribute(element, "aria-label", name);
  if (attributes.type === "range") setAttribute(element, "aria-valuetext", hint);
  else setAttribute(element, style === "box" && !has(flag.square) ? "placeholder" : "aria-description", hint);
  setAttribute(element, "title", has(flag.cutShort) && name);
  element.classList.toggle("centred", has(flag.centred));
  element.classList.toggle("bare", has(flag.bare));
  element.style.fontSize = fontSize ? `${fontSize}px` : "";
  element.style.borderRadius = `${radius}px`;

  if (tag === "button") {
    setAttribute(element, "tabindex", has(flag.keepsFocus) && "-1");
    setAttribute(element, "aria-current", has(flag.chosen) && "true");
  } else if (tag === "a") {
    setAttribute(element, "href", value);
    setAttribute(element, "target", has(flag.newTab) && "_blank");
  } else if (style === "box") {
    setAttribute(element, "inputmode", has(flag.hasKeypad) ? "none" : (attributes.inputmode ?? ""));
    element.toggleAttribute("readonly", has(flag.readOnly));
    element.classList.toggle("square", has(flag.square));
    setAttribute(element, "tabindex", has(flag.square) && !has(flag.chosen) && "-1");
    setAttribute(element, "aria-invalid", has(flag.invalid) && "true");
  }
  if (attributes.type === "radio") setAttribute(element, "name", String(parent));
  if (attributes.type === "file") element.toggleAttribute("multiple", has(flag.severalFiles));
  if (attributes.role === "progressbar") setAttribute(element, "aria-valuenow", value);
  if (attributes.role === "columnheader") setAttribute(element, "aria-sort", value);
}

/**
 * Makes a box's text or a tick what the model says, which also undoes whatever the model refused.
 * @param {HTMLElement} element
 * @param {Node} node
 */
export function enforceState(element, node) {
  const [, , , flags, , , , , , , , , value] = node;
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) return;
  if (kindOf(node).style === "box") {
    if (element.value !== value) element.value = value;
  } else if (element instanceof HTMLInputElement && element.type === "range") {
    const [position = "", last = ""] = value.split("/");
    Object.assign(element, { max: last, value: position });
  } else if (element instanceof HTMLInputElement) {
    element.checked = (flags & flag.chosen) !== 0;
  }
}
