// A class on a relay, as its desk and its children's devices reach it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { relayAt } from "../../web/sync/client.js";
import { derive } from "../../web/sync/sealing.js";
import { builtRelay, startRelay, temporaryFolder } from "./host.js";

/** A relay that ends with the test, or with the file. */
export async function relayFor(t = { after }, options = {}) {
  const relay = await startRelay(options);
  t.after(relay.kill);
  return relay;
}

/** A copy of the built folder, with each [from, to] replaced in its Worker. */
export function alteredRelay(...changes) {
  const folder = temporaryFolder();
  cpSync(builtRelay, folder, { recursive: true });
  let worker = readFileSync(join(folder, "worker.js"), "utf8");
  for (const [from, to] of changes) {
    assert.notEqual(worker.replace(from, to), worker, `The Worker has no ${from}`);
    worker = worker.replace(from, to);
  }
  writeFileSync(join(folder, "worker.js"), worker);
  return folder;
}

export async function done(reply) {
  const [status, ...results] = await reply;
  assert.equal(status, "done");
  return results;
}

export const statusOf = async (reply) => (await reply)[0];
export const times = (length, make) => Array.from({ length }, (_, index) => make(index));
export const rows = (values, width) => times(values.length / width, (row) => values.slice(row * width).slice(0, width));

export async function until(isSo) {
  for (let tries = 0; !(await isSo()); tries++) {
    assert.ok(tries < 1200, "It never came about");
    await setTimeout(100);
  }
}

/** A request without the client. The result has the HTTP status as `code`. */
export async function post(relay, room, body) {
  const options = { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const response = await fetch(`${relay.url}relay/${room}`, options);
  return { code: response.status, ...(await response.json().catch(() => ({}))) };
}

/** One page, with one pupil's key. With a signer, it is the desk. */
export function device(url, { ticket, id, key }, signer = "") {
  const call = relayAt(url);
  const exchange = (cursor, pulse, ...sent) => call("exchange", [ticket, id, key, signer, cursor, pulse, ...sent]);
  async function page(cursor = "", pulse = "", ...sent) {
    const [version, next, restarted, more, full, ...entries] = await done(exchange(cursor, pulse, ...sent));
    const [authors, texts] = [0, 1].map((column) => rows(entries, 2).map((row) => row[column]));
    return { version, cursor: next, restarted: !!restarted, more: !!more, full: !!full, authors, texts };
  }
  async function read(cursor = "") {
    const got = await page(cursor);
    return got.more ? [...got.texts, ...(await read(got.cursor))] : got.texts;
  }
  return { exchange, page, read, send: (...sent) => page("", "", ...sent) };
}

/** Made and published. Each pupil is a member, by their id. */
export async function newClass(relay, ids = ["ana", "ben"]) {
  const call = relayAt(relay.url);
  const [secret, signer] = await done(call("secrets", []));
  const group = { call, secret, signer, link: "1", version: 0, snapshot: "The list and plan", shared: "Whole names" };

  group.pupil = async (id, generation = "0") => {
    const [ticket, key, password] = await done(call("keys", [secret, signer, group.link, id, generation]));
    const [room, , linkKey] = ticket.split(".");
    const keys = { ticket, room, linkKey, id, key, password, proof: await derive(key, "proof") };
    return {
      ...keys,
      ...device(relay.url, keys),
      signIn: (tried = password) => call("sign-in", [ticket, id, tried]),
      guess: () => statusOf(call("sign-in", [ticket, id, String(Number(password) + 1)])),
      raw: (fields) => post(relay, room, { call: "exchange", pupil: id, proof: keys.proof, entries: [], ...fields }),
    };
  };
  /** Each row is an id, a generation and a standing. */
  group.publish = async (...pupils) => {
    const { link, version, snapshot, shared } = group;
    const versions = [version, version + 1].map(String);
    const status = await statusOf(
      call("publish", [secret, signer, link, ...versions, snapshot, shared, ...pupils.flat()]),
    );
    if (status === "done") group.version++;
    return status;
  };
  group.look = async (known = "0") => {
    const [version, shared, ...pupils] = await done(call("look", [secret, known]));
    const entries = rows(pupils, 6).map(([id, head, lock, pulse, , undamaged]) => [
      id,
      { head, lock, pulse, undamaged },
    ]);
    return { version, shared, pupils: Object.fromEntries(entries) };
  };
  group.unlock = (id = "") => done(call("unlock", [secret, id]));

  await done(call("create", [secret, relay.schoolKey]));
  assert.equal(await group.publish(...ids.map((id) => [id, "0", "listed"])), "done");
  for (const id of ids) group[id] = await group.pupil(id);
  const { ticket, room, linkKey } = group[ids[0]];
  const [proof, linkProof] = [await derive(secret, "teacher"), await derive(linkKey, "proof")];
  return Object.assign(group, { ticket, room, proof, linkProof, raw: (body) => post(relay, room, { proof, ...body }) });
}

export const classFiles = ({ data }) =>
  readdirSync(join(data, "classes")).filter((name) => /^[0-9a-f]+\.sqlite$/.test(name));

/** Every byte that the relay keeps. */
export const diskOf = ({ data }) =>
  readdirSync(join(data, "classes"))
    .map((name) => readFileSync(join(data, "classes", name), "latin1"))
    .join("\n");

/** Runs SQL on the file of a relay's only class, while the relay is stopped. */
export async function onDisk(relay, sql, file = classFiles(relay)[0]) {
  await relay.kill();
  const output = execFileSync("sqlite3", [join(relay.data, "classes", file), sql], { encoding: "utf8" });
  await relay.restart();
  return output.trim();
}

/** Keeps each request that this process makes, and its reply, until the test ends. */
export function watchTraffic(t) {
  const traffic = [];
  const plainFetch = fetch;
  t.mock.method(globalThis, "fetch", async (url, options) => {
    const response = await plainFetch(url, options);
    traffic.push({ url: String(url), sent: options.body, reply: await response.clone().text() });
    return response;
  });
  return traffic;
}
