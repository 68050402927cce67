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
    const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
    // Given the bytes in one call, Node 20 reads Windows-1252 as Latin-1.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}
