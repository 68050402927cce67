// IndexedDB, as promises.

import { scope } from "./local.js";

// A database that never opens must not keep a child from practising.
const patienceMilliseconds = 4000;

/** @typedef {{documents: IDBObjectStore, journal: IDBObjectStore, damaged: IDBObjectStore}} Shelves */
const shelfNames = ["documents", "journal", "damaged"];

/** @type {Promise<IDBDatabase> | undefined} */
let opening;
let overdue = false;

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
  };
  database.addEventListener("versionchange", forget);
  database.addEventListener("close", forget);
  return database;
}

/**
 * After a failure, the next call tries again.
 * @returns {Promise<IDBDatabase>}
 */
export function connect() {
  if (opening) return opening;
  const attempt = open();
  /** @type {Promise<IDBDatabase>} */
  const patient = new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => {
        overdue = true;
        reject(new Error("The database did not open."));
      },
      overdue ? 200 : patienceMilliseconds,
    );
    attempt.then(resolve, reject).finally(() => clearTimeout(timer));
  });
  patient.catch(() => {
    opening = undefined;
  });
  opening = patient;
  return patient;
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
