// Files in and out, the clipboard, and printing.

import { byId } from "./mirror/mirror.js";

/** @type {File[]} */
const chosen = [];
/** @type {Blob[]} */
let unfinished = [];
let lastDownload = "";

/**
 * @param {File} file
 * @returns {number} Its handle.
 */
export const keepFile = (file) => chosen.push(file) - 1;

/** @type {(handle: number, offset: number, length: number) => Promise<Uint8Array<ArrayBuffer>>} */
export async function readFile(handle, offset, length) {
  const file = chosen[handle];
  if (!file) throw new Error("No such file was chosen.");
  return new Uint8Array(await file.slice(offset, offset + length).arrayBuffer());
}

/** @type {import("./calls.js").Host["download"]} */
export function download(name, bytes, more, continues) {
  const pieces = continues ? unfinished : [];
  pieces.push(new Blob([bytes]));
  if (more || continues) unfinished = more ? pieces : [];
  if (more) return;
  // Nothing says when a download has ended, so each address is kept until the next.
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(
    new Blob(pieces, { type: name.endsWith(".csv") ? "text/csv" : "application/json" }),
  );
  Object.assign(document.createElement("a"), { href: lastDownload, download: name }).click();
}

/** @param {string} text */
export function copy(text) {
  // The older way works on plain HTTP and in a frame too, where the clipboard API is refused.
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  if (!copied) navigator.clipboard?.writeText(text).catch(() => {});
}

/** @typedef {{ style: string, html: string }} Sheets The HTML is escaped by the program. */

const noSheets = { style: "", html: "" };
/** What stands for the page on show. With no HTML, the page itself is printed, in that style. */
let pagesOwn = noSheets;
/** Whether the document holds sheets that a button asked for. */
let wereAskedFor = false;
let hasRules = false;

/** @param {Sheets} sheets */
function setSheets({ style, html }) {
  const { classList } = document.documentElement;
  if (hasRules) document.styleSheets[0].deleteRule(0);
  else if (!style) return;
  hasRules = style !== "";
  // The security policy allows no new style element.
  if (hasRules) document.styleSheets[0].insertRule(`@media print{${style}}`);
  classList.toggle("has-sheets", html !== "");
  byId("print").innerHTML = html;
}

/** @type {import("./calls.js").Host["print"]} */
export function printSheets(style, html, atOnce) {
  if (!atOnce) {
    pagesOwn = { style, html };
    return;
  }
  wereAskedFor = true;
  setSheets({ style, html });
  // Printing may block, and the program is in mid-call.
  setTimeout(() => {
    const opened = performance.now();
    print();
    // A phone returns at once, and goes on reading the sheets even after `afterprint`. There the next press ends them.
    if (performance.now() - opened > 500) forgetSheets();
  });
}

function forgetSheets() {
  wereAskedFor = false;
  setSheets(noSheets);
}

/** Has the browser's own Print give the page on show, and not the last sheets. */
export function watchPrinting() {
  for (const type of ["hashchange", "keydown", "click", "drop"]) addEventListener(type, forgetSheets, true);
  addEventListener("beforeprint", () => wereAskedFor || setSheets(pagesOwn));
}
