// Keeps the program's documents. It never looks inside one: merging is done in C++. docs/record.md has the layout.

import { resultOf, transact } from "./database.js";
import { local, scope } from "./local.js";

/** As DocumentTrouble. */
const sound = 0;
const damaged = 1;
const newer = 2;

/** @typedef {{text: string, troubles: number[]}} Folded */
/**
 * @typedef {object} Listener
 * @property {(texts: string[]) => Folded} fold
 * @property {(works: boolean) => void} savingChanged
 * @property {(key: string) => void} changedElsewhere
 */

const uniqueName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Whatever else is found in the place of a record reads as a damaged one.
 * @param {unknown} value
 */
const asText = (value) => (typeof value === "string" && value ? value : "?");

export class Store {
  #listener;
  #channel = new BroadcastChannel(scope);
  /**
   * Journal entries that the database does not hold yet, by `key/part`.
   * @type {Map<string, string>}
   */
  #unsaved = new Map();
  /**
   * The localStorage entry that keeps each of those safe meanwhile.
   * @type {Map<string, string>}
   */
  #spares = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #works = true;
  #askedToPersist = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    this.#channel.addEventListener("message", ({ data }) => listener.changedElsewhere(String(data)));
    // Left by a tab that closed before the database had them. A new name, because that tab may yet write a later one.
    for (const name of local.namesAfter("journal/")) {
      const recovered = `${name}/${uniqueName()}`;
      this.#unsaved.set(recovered, local.get(`journal/${name}`) ?? "");
      this.#spares.set(recovered, `journal/${name}`);
    }
    if (this.#unsaved.size > 0) this.#inTurn(() => this.#flush());
  }

  /** @type {(key: string, part: string, text: string) => void} */
  journal(key, part, text) {
    const name = `${key}/${part}`;
    // IndexedDB writes later, and the tab may be gone by then.
    local.set(`journal/${name}`, text);
    this.#unsaved.set(name, text);
    this.#spares.set(name, `journal/${name}`);
    this.#inTurn(() => this.#flush());
  }

  /** @type {(key: string, text: string) => Promise<Folded & {stored: boolean}>} */
  merge(key, text) {
    const name = `${key}/${uniqueName()}`;
    this.#unsaved.set(name, text);
    return this.#inTurn(async () => {
      await this.#flush();
      return { ...(await this.#fold(key)), stored: !this.#unsaved.has(name) };
    });
  }

  /** @type {(key: string) => Promise<Folded>} */
  load(key) {
    return this.#inTurn(() => this.#fold(key));
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const result = this.#queue.then(work);
    this.#queue = result.catch(reportError);
    return result;
  }

  /** @param {boolean} works */
  #report(works) {
    if (works !== this.#works) this.#listener.savingChanged(works);
    this.#works = works;
  }

  async #flush() {
    const entries = [...this.#unsaved];
    if (entries.length === 0) return;
    try {
      await transact("readwrite", ({ journal }) => {
        for (const [name, text] of entries) journal.put(text, name);
      });
    } catch {
      this.#report(false);
      return;
    }
    for (const [name, text] of entries) {
      if (this.#unsaved.get(name) !== text) continue;
      this.#unsaved.delete(name);
      const spare = this.#spares.get(name);
      if (spare && local.get(spare) === text) local.remove(spare);
      this.#spares.delete(name);
    }
    for (const key of new Set(entries.map(([name]) => name.split("/")[0]))) this.#channel.postMessage(key);
    this.#report(true);
    if (!this.#askedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#askedToPersist = true;
  }

  /**
   * Reads a document with its journal, and stores them as one. A single transaction, so two tabs lose nothing.
   * @param {string} key
   * @returns {Promise<Folded>}
   */
  async #fold(key) {
    const unsaved = () => [...this.#unsaved].filter(([name]) => name.startsWith(`${key}/`)).map(([, text]) => text);
    /** @type {Folded | undefined} */
    let folded;
    /** @param {import("./database.js").Shelves} shelves */
    const read = async ({ documents, journal }) => {
      const range = IDBKeyRange.bound(`${key}/`, `${key}/\uffff`);
      const [document, names, entries] = await Promise.all([
        resultOf(documents.get(key)),
        resultOf(journal.getAllKeys(range)),
        resultOf(journal.getAll(range)),
      ]);
      folded = this.#listener.fold([
        document === undefined ? "" : asText(document),
        ...entries.map(asText),
        ...unsaved(),
      ]);
      return { document, names, entries, ...folded };
    };
    try {
      await transact("readwrite", async (shelves) => {
        const { document, names, entries, text, troubles } = await read(shelves);
        if (troubles[0] === newer || (troubles[0] === sound && names.length === 0)) return;
        if (troubles[0] === damaged) shelves.damaged.put(document, `${key}/${uniqueName()}`);
        shelves.documents.put(text, key);
        for (const [index, name] of names.entries()) {
          if (troubles[index + 1] === damaged) shelves.damaged.put(entries[index], name);
          if (troubles[index + 1] !== newer) shelves.journal.delete(name);
        }
      });
    } catch {
      // Full storage can still be read, and so backed up.
      if (!folded) await transact("readonly", read).catch(() => {});
      this.#report(false);
    }
    return folded ?? this.#listener.fold(["", ...unsaved()]);
  }
}
