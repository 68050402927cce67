// IndexedDB, as promises.

import { scope } from "./local.js";

/** @typedef {{documents: IDBObjectStore, journal: IDBObjectStore, damaged: IDBObjectStore}} Shelves */
const shelfNames = ["documents", "journal", "damaged"];

/** @type {Promise<IDBDatabase> | undefined} */
let opening;
let wasClosed = false;
let reopened = () => {};

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

async function open() {
  const request = indexedDB.open(scope);
  request.addEventListener("upgradeneeded", () => {
    for (const name of shelfNames) request.result.createObjectStore(name);
  });
  const database = await resultOf(request);
  const forget = () => {
    database.close();
    opening = undefined;
    wasClosed = true;
  };
  database.addEventListener("versionchange", forget);
  database.addEventListener("close", forget);
  if (wasClosed) reopened();
  return database;
}

/** @param {() => void} listener */
export function whenReopened(listener) {
  reopened = listener;
}

class Blocked extends Error {}

/** @param {unknown} error From transact(). True where the page may have no database at all, by policy or in private. */
export const isBlocked = (error) => error instanceof Blocked;

/**
 * It waits for as long as the browser takes. After a failure, the next call tries again.
 * @returns {Promise<IDBDatabase>}
 */
export function connect() {
  opening ??= open().catch((error) => {
    opening = undefined;
    throw ["SecurityError", "InvalidStateError", "TypeError"].includes(error?.name) ? new Blocked() : error;
  });
  return opening;
}

/**
 * Does all of the work or none, and settles once it is stored.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(shelves: Shelves) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(mode, work) {
  const transaction = (await connect()).transaction(shelfNames, mode);
  const stored = new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
  const shelves = /** @type {Shelves} */ (
    Object.fromEntries(shelfNames.map((name) => [name, transaction.objectStore(name)]))
  );
  const working = (async () => work(shelves))();
  working.catch(() => transaction.abort()).catch(() => {});
  return (await Promise.all([working, stored]))[0];
}
