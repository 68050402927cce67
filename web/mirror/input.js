// Passes what the user does to the mirror's controls on to the program, in order and within the DOM event.

import { flag } from "./elements.js";

/** As Input::Kind. */
const press = 0;
const edit = 1;
const submit = 2;
const keyTyped = 3;

/** @param {EventTarget | null} target */
const asBox = (target) =>
  (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.matches(".box")
    ? target
    : null;

/** @param {EventTarget | null} target */
const asSlider = (target) => (target instanceof HTMLInputElement && target.type === "range" ? target : null);

/**
 * The cell that an arrow, Home or End key leads to.
 * @param {HTMLElement} cell
 * @param {string} key
 */
function neighbourCell(cell, key) {
  /** @param {Element | null | undefined} row */
  const cellsOf = (row) => [...(row?.querySelectorAll("[role=gridcell]") ?? [])];
  const row = cell.parentElement;
  const cells = cellsOf(row);
  const column = cells.indexOf(cell);
  return {
    ArrowLeft: cells[column - 1] ?? cell,
    ArrowRight: cells[column + 1] ?? cell,
    ArrowUp: cellsOf(row?.previousElementSibling)[column] ?? cell,
    ArrowDown: cellsOf(row?.nextElementSibling)[column] ?? cell,
    Home: cells[0],
    End: cells[cells.length - 1],
  }[key];
}

/**
 * @param {import("./mirror.js").Mirror} mirror
 * @param {import("../calls.js").Program["takeInput"]} send
 * @param {(source: string, files: File[]) => void} chooseFiles
 */
export function listenForInput(mirror, send, chooseFiles) {
  let keySinceTap = false;
  /** @type {Element | null} */
  let focusedBeforeTap = null;
  /** @type {(target: EventTarget | null, kind: number, text?: string, spot?: number[]) => boolean} */
  const report = (target, kind, text = "", spot = []) => {
    const node = mirror.nodeOf(target);
    return !node || send(node[0], kind, text, spot, keySinceTap);
  };
  /** @type {(target: EventTarget | null, bit: number) => boolean} */
  const has = (target, bit) => ((mirror.nodeOf(target)?.[3] ?? 0) & bit) !== 0;
  /** The box that a question, or the like, keeps ready. */
  const waitingBox = () => {
    const boxes = [...mirror.root.querySelectorAll("input[enterkeyhint]")].map(asBox);
    return boxes.find((box) => mirror.nodeOf(box)?.[10]) ?? boxes.find((box) => has(box, flag.chosen));
  };
  let steppingByArrow = false;

  mirror.root.addEventListener("mousedown", (event) => {
    steppingByArrow = false;
    focusedBeforeTap = document.activeElement;
    if (has(event.target, flag.keepsFocus)) event.preventDefault();
    if (!has(event.target, flag.tellsFocus)) return;
    if (!report(event.target, press, "", [event.clientX, event.clientY])) event.preventDefault();
    keySinceTap = false;
  });

  mirror.root.addEventListener("click", (event) => {
    const { target } = event;
    if (!(target instanceof HTMLElement) || !target.matches(".control") || asSlider(target)) return;
    // Arrow keys choose as they go, and the user may have further to go.
    mirror.holdsFocus = steppingByArrow;
    // A click that a key made has no count.
    const counts = report(target, press, "", event.detail > 0 ? [event.clientX, event.clientY] : []);
    mirror.holdsFocus = false;
    keySinceTap = false;
    if (counts) return;
    event.preventDefault();
    if (focusedBeforeTap instanceof HTMLElement) focusedBeforeTap.focus({ preventScroll: true });
  });

  mirror.root.addEventListener("input", (event) => {
    const box = asBox(event.target) ?? asSlider(event.target);
    // A phone's keyboard names no keys, so what it typed or rubbed out is read here.
    if (has(box, flag.square)) report(box, keyTyped, (event instanceof InputEvent && event.data) || "Backspace");
    else if (box) report(box, edit, box.value);
  });

  mirror.root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files) return;
    const files = [...target.files];
    // Or picking the same file again would go unnoticed.
    target.value = "";
    chooseFiles(mirror.nodeOf(target)?.[12] ?? "", files);
  });

  mirror.root.addEventListener("focusin", ({ target }) => {
    if (has(target, flag.tellsFocus)) report(target, press);
    if (!(target instanceof HTMLElement) || !target.matches("[role=gridcell]")) return;
    target.closest("[role=grid]")?.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    target.tabIndex = 0;
  });

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    const box = asBox(target);
    steppingByArrow = /^Arrow/.test(key);
    keySinceTap = true;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if ((key === "Enter" || key === " ") && target instanceof HTMLElement && target.matches("[role=gridcell]")) {
      event.preventDefault();
      if (!event.repeat) target.click();
    } else if (key === "Enter" && !(target instanceof HTMLTextAreaElement)) {
      // A held Enter counts once. Left alone, it would also press whatever takes the focus next.
      const submits = box ?? asSlider(target);
      if (event.repeat || submits) event.preventDefault();
      if (submits && !event.repeat) report(target, submit);
    } else if (has(box, flag.square) && /^(Arrow|Backspace|Delete)/.test(key)) {
      event.preventDefault();
      report(box, keyTyped, key === "Delete" ? "Backspace" : key);
    } else if (!box && /^\p{Nd}$/u.test(key)) {
      // A child who has touched something else just goes on typing.
      waitingBox()?.focus();
    } else if (target instanceof HTMLElement && target.matches("[role=gridcell]")) {
      const cell = neighbourCell(target, key);
      if (!(cell instanceof HTMLElement)) return;
      event.preventDefault();
      cell.focus();
    }
  });

  // Without this the browser would leave the page, to show the dropped file.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (type === "drop") chooseFiles("", [...event.dataTransfer.files]);
    });
  }
}
