// Files in and out, the clipboard, and printing.

import { byId } from "./mirror.js";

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

/**
 * The sheets stay until another screen opens, so the browser's own Print gives them too.
 * @param {string} style
 * @param {string} html Escaped by the program.
 */
export function printSheets(style, html) {
  forgetSheets();
  // The security policy allows no new style element.
  document.styleSheets[0].insertRule(`@media print{${style}}`);
  document.documentElement.classList.add("has-sheets");
  byId("print").innerHTML = html;
  // Printing blocks, and the program is in mid-call.
  setTimeout(print);
}

export function forgetSheets() {
  const { classList } = document.documentElement;
  if (classList.contains("has-sheets")) document.styleSheets[0].deleteRule(0);
  classList.remove("has-sheets");
  byId("print").replaceChildren();
}
