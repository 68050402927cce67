// One class, as a Durable Object. It checks each request's proof, and knows no name, answer or rule.

import { limits } from "./limits.js";
import { addEntries, findPupil, headOf, noticeLoss, readEntries, readPage, tables } from "./logs.js";
import { count, fingerprint, list, parse, Refusal, reply, text, word } from "./replies.js";

/**
 * @typedef {import("./replies.js").Fields} Fields
 * @typedef {import("./logs.js").Pupil} Pupil
 * @typedef {{version: number, link: string, snapshot: string, desk: string}} Published
 */

const minute = 60_000;
const day = 1440 * minute;

/** @param {Pupil} pupil */
function lockOf(pupil) {
  if (pupil.wrong_in_all >= limits.wrongTriesToRetire) return "retired";
  return pupil.wrong >= limits.wrongTriesToLock ? "locked" : "";
}

export class SchoolClass {
  /** @type {Map<string, {since: number, requests: number}>} */
  allowances = new Map();
  lastUsed = 0;

  /** @param {DurableObjectState} state */
  constructor(state) {
    this.storage = state.storage;
    this.sql = state.storage.sql;
  }

  /** @param {Request} request */
  fetch(request) {
    return reply(async () => {
      const body = parse(await request.text());
      // Whatever must be awaited comes first. From then on each call runs as one step, with no other in between.
      const proof = await fingerprint(word(body.proof));
      if (body.call === "exchange") return this.exchange(body, proof, await readEntries(body.entries));
      if (body.call === "sign-in") return this.signIn(body, proof, await fingerprint(word(body.pictures)));
      if (body.call === "snapshot") return { snapshot: this.forLink(proof).snapshot };
      // A class is named after its teacher's proof.
      if (proof !== new URL(request.url).pathname.slice(1)) throw new Refusal("refused");
      this.spend("teacher");
      if (body.call === "create") return this.create();
      const published = this.published();
      if (body.call === "look") return this.look(published, count(body.version));
      if (body.call === "publish") return this.publish(published, body);
      if (body.call === "unlock") return this.unlock(word(body.pupil));
      if (body.call === "delete") return this.alarm().then(() => ({}));
      throw new Refusal("malformed");
    });
  }

  async alarm() {
    this.lastUsed = 0;
    await this.storage.deleteAll();
  }

  /** Only a child's work puts the deletion off, as a desk publishes whenever it is opened. */
  noteUse() {
    if (Date.now() - this.lastUsed < day) return;
    this.lastUsed = Date.now();
    this.storage.setAlarm(this.lastUsed + limits.unusedMilliseconds);
  }

  /**
   * Call it only after the proof, so that nobody can use up another's allowance.
   * @param {keyof typeof limits.requestsAMinute} kind
   */
  spend(kind, id = "") {
    const held = this.allowances.get(kind + id);
    const allowance = held && Date.now() - held.since < minute ? held : { since: Date.now(), requests: 0 };
    this.allowances.set(kind + id, allowance);
    if (++allowance.requests > limits.requestsAMinute[kind]) throw new Refusal("busy");
  }

  exists() {
    return this.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'class'").toArray().length > 0;
  }

  published() {
    if (!this.exists()) throw new Refusal("gone");
    return /** @type {Published} */ (this.sql.exec("SELECT * FROM class").one());
  }

  /** @param {string} proof */
  forLink(proof) {
    const published = this.published();
    if (proof !== published.link) throw new Refusal("refused");
    this.spend("link");
    return published;
  }

  create() {
    if (this.exists()) return {};
    this.sql.exec(`${tables}
      CREATE TABLE class (version INTEGER, link TEXT, snapshot TEXT, desk TEXT);
      INSERT INTO class VALUES (0, '', '', '')`);
    this.noteUse();
    return {};
  }

  /** @type {(published: Published, known: number) => object} */
  look({ version, desk }, known) {
    const secondsSince = (/** @type {number} */ time) => Math.max(0, Math.floor((Date.now() - time) / 1000));
    const pupils = /** @type {Pupil[]} */ (this.sql.exec("SELECT * FROM pupils WHERE NOT erased").toArray());
    return {
      version,
      desk: version === known ? "" : desk,
      pupils: pupils.map((pupil) => ({
        id: pupil.id,
        head: headOf(pupil),
        lock: lockOf(pupil),
        pulse: pupil.pulse,
        silent: secondsSince(pupil.pulsed),
        undamaged: secondsSince(pupil.damaged),
      })),
    };
  }

  /** @type {(published: Published, body: Fields) => object} */
  publish(published, body) {
    // Another desk got there first, and this one must read what it wrote.
    if (count(body.after) !== published.version || count(body.version) <= published.version)
      throw new Refusal("overtaken");
    this.storage.transactionSync(() => {
      this.sql.exec(
        "UPDATE class SET version = ?, link = ?, snapshot = ?, desk = ?",
        ...[body.version, word(body.link), text(body.snapshot), text(body.desk)],
      );
      for (const pupil of list(body.pupils, limits.logsInClass)) this.enrol(pupil);
      if (Number(this.sql.exec("SELECT count(*) AS logs FROM pupils").one().logs) > limits.logsInClass)
        throw new Refusal("full");
    });
    return {};
  }

  /** @param {Fields} pupil */
  enrol(pupil) {
    const id = word(pupil.id);
    const held = findPupil(this.sql, id);
    if (pupil.erased) {
      this.sql.exec("DELETE FROM entries WHERE pupil = ?", id);
      this.sql.exec("REPLACE INTO pupils (id, erased) VALUES (?, 1)", id);
      return;
    }
    const generation = count(pupil.generation);
    // New pictures begin with no wrong tries.
    const tries = held?.generation === generation ? [held.wrong, held.wrong_in_all] : [0, 0];
    if (!held) this.sql.exec("INSERT INTO pupils (id) VALUES (?)", id);
    this.sql.exec(
      "UPDATE pupils SET erased = 0, generation = ?, proof = ?, pictures = ?, box = ?, wrong = ?, wrong_in_all = ? WHERE id = ?",
      ...[generation, word(pupil.proof), word(pupil.pictures), text(pupil.box, limits.noteBytes), ...tries, id],
    );
  }

  /** @param {string} id Empty for the whole class. */
  unlock(id) {
    this.sql.exec("UPDATE pupils SET wrong = 0 WHERE wrong > 0 AND ?1 IN (id, '')", id);
    return {};
  }

  /** @type {(body: Fields, proof: string, pictures: string) => object} */
  signIn(body, proof, pictures) {
    this.forLink(proof);
    const pupil = findPupil(this.sql, word(body.pupil));
    if (!pupil?.box) throw new Refusal("refused");
    const lock = lockOf(pupil);
    if (lock) throw new Refusal(lock);
    if (pictures === pupil.pictures) {
      if (pupil.wrong > 0) this.unlock(pupil.id);
      return { box: pupil.box };
    }
    const tried = { ...pupil, wrong: pupil.wrong + 1, wrong_in_all: pupil.wrong_in_all + 1 };
    this.sql.exec(
      "UPDATE pupils SET wrong = ?, wrong_in_all = ? WHERE id = ?",
      tried.wrong,
      tried.wrong_in_all,
      pupil.id,
    );
    throw new Refusal(lockOf(tried) || "wrong");
  }

  /** @type {(body: Fields, proof: string, entries: import("./logs.js").Entry[]) => Promise<object>} */
  async exchange(body, proof, entries) {
    const { version } = this.published();
    const pupil = findPupil(this.sql, word(body.pupil));
    if (pupil?.erased) throw new Refusal("erased");
    if (proof !== pupil?.proof) throw new Refusal("refused");
    this.spend("log", pupil.id);
    const cursor = word(body.cursor);
    const pulse = text(body.pulse, limits.noteBytes);
    noticeLoss(this.sql, pupil, cursor);
    if (pulse) Object.assign(pupil, { pulse, pulsed: Date.now() });
    const writes = pulse !== "" || entries.length > 0;
    // A full log can still be read.
    const full = writes && !this.storage.transactionSync(() => addEntries(this.sql, pupil, entries));
    if (pulse) this.noteUse();
    return { version, full, ...(await readPage(this.sql, pupil, cursor)) };
  }
}
