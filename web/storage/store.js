// Keeps the program's texts under their names. What they hold, and what to do when this fails, is for src/app/store/.

import { isBlocked, resultOf, transact, whenReopened } from "./database.js";
import { local } from "./local.js";

/** As event::Read::Fault, and event::Written::Result. */
const fault = { none: 0, failed: 1, blocked: 2 };
const result = { done: 0, overtaken: 1, refused: 2 };

/** IndexedDB writes later, and the tab may be gone by then. So a journal entry waits in localStorage, under this. */
const waiting = "journal/";

/** @typedef {[name: string, text: string]} Stored */

/** @param {string} name */
const keyOf = (name) => name.replace(/\/.*/s, "");

/** @type {(flat: string[]) => Stored[]} */
const pairs = (flat) => flat.flatMap((name, i) => (i % 2 ? [] : [[name, flat[i + 1] ?? ""]]));

/**
 * Whatever else is found in the place of a record reads as a damaged one.
 * @type {(shelf: IDBObjectStore, name: string) => Promise<string | undefined>}
 */
const textOf = (shelf, name) =>
  resultOf(shelf.get(name)).then((value) => (value === undefined ? value : String(value)));

/** @type {(shelf: IDBObjectStore, names: string[]) => Promise<string[]>} Names and texts by turns. */
const textsOf = async (shelf, names) =>
  (await Promise.all(names.map((name) => textOf(shelf, name)))).flatMap((text, i) =>
    text === undefined ? [] : [names[i] ?? "", text],
  );

/** @type {(stored: Stored) => void} */
function stopWaiting([name, text]) {
  if (local.get(waiting + name) === text) local.remove(waiting + name);
}

/**
 * @param {string[]} keys
 * @returns {Promise<[found: string[], fault: number]>}
 */
async function read(keys) {
  /** @param {string} name */
  const isWanted = (name) => keys.includes(keyOf(name));
  // These come first, because an entry leaves localStorage only once the database has it.
  const early = local.namesAfter(waiting).filter(isWanted);
  const found = early.flatMap((name) => {
    const text = local.get(waiting + name);
    return text ? [name, text] : [];
  });
  try {
    const stored = await transact("readonly", ({ documents, journal }) =>
      Promise.all([
        textsOf(documents, keys),
        resultOf(journal.getAllKeys()).then((names) => textsOf(journal, names.map(String).filter(isWanted))),
      ]),
    );
    return [[...stored.flat(), ...found], fault.none];
  } catch (error) {
    return [found, isBlocked(error) ? fault.blocked : fault.failed];
  }
}

/** @type {(shelf: IDBObjectStore, words: string[]) => void} */
function deleteThoseWith(shelf, words) {
  const request = shelf.openCursor();
  request.onsuccess = () => {
    const cursor = request.result;
    if (cursor && words.some((word) => `${cursor.key} ${cursor.value}`.includes(word))) cursor.delete();
    cursor?.continue();
  };
}

/** @type {(was: Stored[], now: Stored[], damaged: Stored[], erasedWords: string[]) => Promise<number>} */
async function replace(was, now, damaged, erasedWords) {
  const outcome = await transact("readwrite", async (shelves) => {
    /** @param {string} name */
    const shelfOf = (name) => (name.includes("/") ? shelves.journal : shelves.documents);
    const expected = new Map(was);
    const [current, journalled] = await Promise.all(
      [now.filter(([name]) => expected.has(name)), was.filter(([name]) => name.includes("/"))].map((list) =>
        Promise.all(list.map(async ([name, text]) => ({ name, text, held: await textOf(shelfOf(name), name) }))),
      ),
    );
    if (current?.some(({ name, held }) => held !== expected.get(name))) return result.overtaken;
    // Adding fails by itself where another tab got in first, which saves a restore thousands of reads.
    for (const [name, text] of now) shelfOf(name)[expected.has(name) ? "put" : "add"](text, name);
    for (const [name, text] of damaged)
      shelves.damaged.put(text, `${name}/${crypto.getRandomValues(new Uint32Array(2))}`);
    if (erasedWords.length > 0) deleteThoseWith(shelves.damaged, erasedWords);
    for (const { name, text, held } of journalled ?? []) if (held === text) shelves.journal.delete(name);
    return result.done;
  }).catch((error) => (error?.name === "ConstraintError" ? result.overtaken : result.refused));
  if (outcome === result.done) was.forEach(stopWaiting);
  return outcome;
}

// Firefox would put the question to the child.
let askedToPersist = navigator.userAgent.includes("Firefox");

/** @param {Stored} entry */
async function append(entry) {
  await transact("readwrite", ({ journal }) => journal.put(entry[1], entry[0]));
  stopWaiting(entry);
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
  return result.done;
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * The storage calls of a program's host.
 * @param {Pick<import("../calls.js").Program, "storageRead" | "storageWritten">} program
 * @returns {Pick<import("../calls.js").Host, "readStorage" | "appendToStorage" | "replaceInStorage">}
 */
export function storageFor(program) {
  /** @type {<T>(work: () => Promise<T>, reply: (outcome: T) => void) => void} */
  const inTurn = (work, reply) => {
    const working = queue.then(work);
    working.then(reply);
    queue = working;
  };
  /** @param {() => Promise<number>} write */
  const writeInTurn = (write) => inTurn(() => write().catch(() => result.refused), program.storageWritten);
  return {
    readStorage: (keys) =>
      inTurn(
        () => read(keys),
        (reply) => program.storageRead(...reply),
      ),
    appendToStorage(name, text) {
      local.set(waiting + name, text);
      writeInTurn(() => append([name, text]));
    },
    replaceInStorage: (was, now, damaged, erasedWords) =>
      writeInTurn(() => replace(pairs(was), pairs(now), pairs(damaged), erasedWords)),
  };
}

/** @param {(key: string) => void} changed */
export function watchStorage(changed) {
  local.watch(waiting, (name) => changed(keyOf(name)));
  // The database may have been deleted meanwhile, and the roster with it.
  whenReopened(() => changed("roster"));
}
