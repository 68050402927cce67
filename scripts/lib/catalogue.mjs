// What the build and scripts/words both know of the translations.
import { readFileSync } from "node:fs";

/**
 * @param {Buffer} file A little-endian .mo file.
 * @returns {{english: string[], translated: string[]}[]} With one text for each plural form.
 */
export function readCatalogue(file) {
  /** @type {(table: number, index: number) => string[]} */
  const forms = (table, index) => {
    const pair = file.readUInt32LE(table) + index * 8;
    const start = file.readUInt32LE(pair + 4);
    return file.toString("utf8", start, start + file.readUInt32LE(pair)).split("\0");
  };
  return Array.from({ length: file.readUInt32LE(8) }, (_, i) => ({ english: forms(12, i), translated: forms(16, i) }));
}

/** The English of each paragraph of web/index.html that has an id. These show before the program runs. */
export function pageNotices() {
  const html = readFileSync(new URL("../../web/index.html", import.meta.url), "utf8");
  return [...html.matchAll(/<p id="(\w+)"[^>]*>(.*?)<\/p>/gs)].map(([, id = "", text = ""]) => ({
    id,
    english: text.trim().replaceAll(/\s+/g, " "),
  }));
}
