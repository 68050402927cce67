// Unicode's tables, which the browser has and the program therefore need not carry. Node has them too.

/** @typedef {import("./calls.js").Host} Host */

/** @type {Host["foldCase"]} */
export const foldCase = (text) => text.toUpperCase().toLowerCase();

/** @type {Host["normalize"]} */
export const normalize = (text, form) => text.normalize(form);

/**
 * Nothing where the bytes are not of that encoding.
 * @type {Host["decodeText"]}
 */
export function decodeText(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
