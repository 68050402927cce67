// Keeps one transparent HTML element over each thing that the program draws. It knows no screen and no rule.

import { createElement, describe, enforceState } from "./elements.js";

/** @typedef {import("./elements.js").Node} Node */
/** @typedef {[left: number, top: number, right: number, bottom: number, size: number, colour: number, text: string]} Borrowed */
/**
 * @typedef {[title: string, language: string, scene: number, height: number, colours: number[], nodes: Node[],
 *   borrowed: Borrowed[]]} Layout
 */
/** @typedef {{element: HTMLElement, node: Node, place: string}} Entry */

/** @param {number} colour */
const cssColour = (colour) => `#${colour.toString(16).padStart(6, "0")}`;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {HTMLElement} element
 * @param {number[]} box Left, top, width and height.
 */
function setPlace(element, box) {
  const [left, top, width, height] = box.map((pixels) => `${pixels}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {Borrowed} borrowed */
function borrowedElement([left, top, right, bottom, size, colour, text]) {
  const element = document.createElement("div");
  setPlace(element, [left, top, right - left + 1, bottom - top]);
  Object.assign(element.style, { fontSize: `${size}px`, color: cssColour(colour) });
  element.dataset.text = text;
  return element;
}

/**
 * @param {string} language
 * @param {number[]} colours
 */
function styleDocument(language, colours) {
  const root = document.documentElement;
  root.lang = language;
  for (const [index, name] of ["--page", "--ink", "--soft-ink", "--focus"].entries()) {
    root.style.setProperty(name, cssColour(colours[index] ?? 0));
  }
  const page = colours[0] ?? 0;
  root.style.colorScheme = page < 0x800000 ? "dark" : "light";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", cssColour(page));
}

export class Mirror {
  root = byId("mirror");
  /** Set while the user's own move of the focus must stand, whatever the layout asks. */
  holdsFocus = false;
  /** @type {Map<number, Entry>} */
  #entries = new Map();
  /** @type {WeakMap<EventTarget, Node>} */
  #nodes = new WeakMap();
  #scene = -1;
  #style = "";
  #borrowed = "[]";

  /** @param {EventTarget | null} element */
  nodeOf(element) {
    return element ? this.#nodes.get(element) : undefined;
  }

  /** @param {Layout} layout */
  show([title, language, scene, height, colours, nodes, borrowed]) {
    if (document.title !== title) document.title = title;
    if (this.#style !== language + colours) styleDocument(language, colours);
    this.#style = language + colours;
    byId("page").style.height = `${height}px`;
    const borrowedText = JSON.stringify(borrowed);
    if (borrowedText !== this.#borrowed) byId("borrowed").replaceChildren(...borrowed.map(borrowedElement));
    this.#borrowed = borrowedText;

    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    const wantsFocus = this.#update(nodes);
    // An element that moves among its siblings loses the focus.
    if (focused instanceof HTMLElement && focused.isConnected && focused !== document.activeElement)
      focused.focus({ preventScroll: true });
    const newScene = scene !== this.#scene;
    if (newScene && this.#scene >= 0) scrollTo(0, 0);
    // A frame that took the focus unasked would scroll the lesson's page to itself.
    const mayFocus = !this.holdsFocus && (window === top || document.hasFocus());
    if (mayFocus && wantsFocus) wantsFocus.focus();
    else if (mayFocus && this.#scene >= 0 && (newScene || (focused && !focused.isConnected)))
      this.#focusAfterLoss(newScene);
    this.#scene = scene;
  }

  /** @param {boolean} newScene */
  #focusAfterLoss(newScene) {
    // Within a screen the focus stays near the work, though never on a button: the next Enter would press it.
    const heading = (!newScene && this.root.querySelector("h2")) || this.root.querySelector("h1");
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }

  /**
   * @param {Node[]} nodes
   * @returns {HTMLElement | undefined} The control that asks for the focus.
   */
  #update(nodes) {
    const wanted = new Set(nodes.map((node) => node[0]));
    for (const [id, { element }] of this.#entries) {
      if (wanted.has(id)) continue;
      element.remove();
      this.#entries.delete(id);
    }
    /** @type {Map<HTMLElement, Element>} */
    const lastChildren = new Map();
    let wantsFocus;
    for (const node of nodes) {
      const parent = this.#entries.get(node[1]);
      const { element, wantsAttention } = this.#updateEntry(node, parent?.node);
      const container = parent?.element ?? this.root;
      const previous = lastChildren.get(container);
      const next = previous ? previous.nextElementSibling : container.firstElementChild;
      if (next !== element) container.insertBefore(element, next);
      lastChildren.set(container, element);
      if (wantsAttention && element.matches(".control, .box")) wantsFocus ??= element;
    }
    // A grid is one Tab stop.
    for (const grid of this.root.querySelectorAll("[role=grid]")) {
      if (!grid.querySelector("[tabindex='0']")) grid.querySelector("[role=gridcell]")?.setAttribute("tabindex", "0");
    }
    return wantsFocus;
  }

  /**
   * @param {Node} node
   * @param {Node | undefined} parent
   */
  #updateEntry(node, parent) {
    const [id, , , , left, top, right, bottom, , , attentionCount] = node;
    const old = this.#entries.get(id);
    const element = old?.element ?? createElement(node);
    const wantsAttention = attentionCount !== 0 && attentionCount !== old?.node[10];
    if (!old || node.some((value, index) => value !== old.node[index])) describe(element, node, wantsAttention);
    enforceState(element, node);
    const box = [left - (parent?.[4] ?? 0), top - (parent?.[5] ?? 0), right - left, bottom - top];
    const place = String(box);
    if (place !== old?.place) setPlace(element, box);
    this.#entries.set(id, { element, node, place });
    this.#nodes.set(element, node);
    return { element, wantsAttention };
  }
}
