// The pupils' logs of one class.

import { limits } from "./limits.js";
import { count, fingerprint, list, text, word } from "./replies.js";

/**
 * A log's `epoch` changes when it loses an entry. That voids every cursor, so each device reads the log again and
 * sends what it now lacks. The times are milliseconds.
 * @typedef {{id: string, generation: number, proof: string, pictures: string, box: string, wrong: number,
 *   wrong_in_all: number, erased: number, epoch: string, head: number, bytes: number, entries: number,
 *   pulse: string, pulsed: number, damaged: number}} Pupil
 * @typedef {{slot: string, turn: number, sealed: string, hash: string}} Entry
 */

export const tables = `
  CREATE TABLE pupils (id TEXT PRIMARY KEY, generation INTEGER DEFAULT 0, proof TEXT DEFAULT '',
    pictures TEXT DEFAULT '', box TEXT DEFAULT '', wrong INTEGER DEFAULT 0, wrong_in_all INTEGER DEFAULT 0,
    erased INTEGER DEFAULT 0, epoch TEXT DEFAULT (hex(randomblob(6))), head INTEGER DEFAULT 0, bytes INTEGER DEFAULT 0,
    entries INTEGER DEFAULT 0, pulse TEXT DEFAULT '', pulsed INTEGER DEFAULT 0, damaged INTEGER DEFAULT 0) WITHOUT ROWID;
  CREATE TABLE entries (pupil TEXT, slot TEXT, turn INTEGER, number INTEGER, hash TEXT, sealed TEXT,
    PRIMARY KEY (pupil, slot));
  CREATE INDEX in_order ON entries (pupil, number);`;

/** @type {(sql: SqlStorage, id: string) => Pupil | undefined} */
export const findPupil = (sql, id) =>
  /** @type {Pupil[]} */ (sql.exec("SELECT * FROM pupils WHERE id = ?", id).toArray())[0];

/** @type {(pupil: Pupil) => string} */
export const headOf = ({ epoch, head }) => `${epoch}.${head}`;

/** @type {(sent: unknown) => Promise<Entry[]>} */
export const readEntries = (sent) =>
  Promise.all(
    list(sent, limits.entriesInRequest).map(async (entry) => {
      const sealed = text(entry.sealed);
      return { slot: word(entry.slot), turn: count(entry.turn), sealed, hash: await fingerprint(sealed) };
    }),
  );

/**
 * A sitting is sent again as it grows, so a later turn takes the place of an earlier one in its slot. Only the page that
 * wrote a slot knows its name, and to everybody else the log can only be added to.
 * @type {(sql: SqlStorage, pupil: Pupil, entries: Entry[]) => boolean} False where the log is full.
 */
export function addEntries(sql, pupil, entries) {
  const hasRoom = entries.every(({ slot, turn, sealed, hash }) => {
    const held = /** @type {{turn: number, bytes: number} | undefined} */ (
      sql
        .exec("SELECT turn, length(sealed) AS bytes FROM entries WHERE pupil = ? AND slot = ?", pupil.id, slot)
        .toArray()[0]
    );
    if (held && held.turn >= turn) return true;
    const bytes = pupil.bytes + sealed.length - (held?.bytes ?? 0);
    if (bytes > limits.logBytes || (!held && pupil.entries >= limits.entriesInLog)) return false;
    // By the clock, so that no number is used twice after the relay's disk is restored from a copy.
    const head = Math.max(pupil.head + 1, Date.now());
    // An update writes fewer rows than a replacement, and Cloudflare bills by the row.
    const statement = held
      ? "UPDATE entries SET turn = ?3, number = ?4, hash = ?5, sealed = ?6 WHERE pupil = ?1 AND slot = ?2"
      : "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)";
    sql.exec(statement, pupil.id, slot, turn, head, hash, sealed);
    Object.assign(pupil, { head, bytes, entries: pupil.entries + (held ? 0 : 1) });
    return true;
  });
  sql.exec(
    "UPDATE pupils SET head = ?, bytes = ?, entries = ?, pulse = ?, pulsed = ? WHERE id = ?",
    ...[pupil.head, pupil.bytes, pupil.entries, pupil.pulse, pupil.pulsed, pupil.id],
  );
  return hasRoom;
}

/**
 * A cursor beyond the head means that the disk was restored from a copy. Look before adding, which moves the head past it.
 * @type {(sql: SqlStorage, pupil: Pupil, cursor: string) => void}
 */
export function noticeLoss(sql, pupil, cursor) {
  const [epoch, number] = cursor.split(".");
  if (epoch !== pupil.epoch || !(Number(number) > pupil.head)) return;
  const statement = "UPDATE pupils SET epoch = hex(randomblob(6)) WHERE id = ? RETURNING epoch";
  Object.assign(pupil, sql.exec(statement, pupil.id).one());
}

/**
 * The entries after a cursor, or from the start where the cursor is not this log's.
 * @type {(sql: SqlStorage, pupil: Pupil, cursor: string) =>
 *   Promise<{cursor: string, restarted: boolean, more: boolean, entries: string[]}>}
 */
export async function readPage(sql, pupil, cursor) {
  const [epoch, number] = cursor.split(".");
  const restarted = epoch !== pupil.epoch || !(Number(number) <= pupil.head);
  const after = restarted ? 0 : Number(number);
  /** @type {{number: number, hash: string, sealed: string}[]} */
  const page = [];
  let bytes = 0;
  const query = "SELECT number, hash, sealed FROM entries WHERE pupil = ? AND number > ? ORDER BY number";
  for (const row of sql.exec(query, pupil.id, after)) {
    page.push({ number: Number(row.number), hash: String(row.hash), sealed: String(row.sealed) });
    // No true entry is shorter, and a page of empty ones would keep the class waiting.
    bytes += Math.max(String(row.sealed).length, 256);
    if (bytes >= limits.pageBytes) break;
  }
  const hashes = await Promise.all(page.map(({ sealed }) => fingerprint(sealed)));
  const damaged = page.filter(({ hash }, place) => hash !== hashes[place]);
  if (damaged.length > 0) {
    for (const entry of damaged) sql.exec("DELETE FROM entries WHERE pupil = ? AND number = ?", pupil.id, entry.number);
    sql.exec(
      `UPDATE pupils SET epoch = hex(randomblob(6)), damaged = ?2, (bytes, entries) =
        (SELECT total(length(sealed)), count(*) FROM entries WHERE pupil = ?1) WHERE id = ?1`,
      ...[pupil.id, Date.now()],
    );
    return readPage(sql, findPupil(sql, pupil.id) ?? pupil, "");
  }
  const more = bytes >= limits.pageBytes;
  const head = more ? (page.at(-1)?.number ?? 0) : pupil.head;
  return { cursor: headOf({ ...pupil, head }), restarted, more, entries: page.map(({ sealed }) => sealed) };
}
