// Nothing is lost or doubled when the relay, its disk or the network fails.
import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { test } from "node:test";
import { device, done, newClass, onDisk, post, relayFor, times, watchTraffic } from "./classes.js";
import { temporaryFolder } from "./host.js";

const relay = await relayFor();

test("a cursor reads only what is new, and the desk's look shows the head, the pulse and the version", async () => {
  const group = await newClass(relay);
  const { ana } = group;
  const { cursor, restarted } = await ana.send("monday", "one");
  assert.ok(restarted);
  const next = await ana.page(cursor, "stuck", "tuesday", "two");
  assert.deepEqual([next.version, next.restarted, next.texts], ["1", false, ["two"]]);
  assert.deepEqual(await ana.read(next.cursor), []);
  const { shared, pupils } = await group.look();
  assert.deepEqual([shared, pupils.ana.head, pupils.ana.pulse], [group.shared, next.cursor, "stuck"]);
  assert.equal((await group.look("1")).shared, "");
});

test("any text comes back exactly, signed or not", async () => {
  const { ana, signer } = await newClass(relay);
  const texts = ["", "\n", "line\n", "space ", "\ufeff🍎 ñ\0", ...times(4, (more) => "x".repeat(253 + more))];
  for (const author of [ana, device(relay.url, ana, signer)])
    await author.send(...texts.flatMap((text, slot) => [String(slot), text]));
  assert.deepEqual(await ana.read(), [...texts, ...texts]);
});

test("all that was acknowledged survives a kill in the middle of work", async () => {
  const { ana, ben } = await newClass(relay);
  const stored = [];
  let killed;
  const work = async (pupil, slot) => {
    const [status] = await pupil.exchange("", "", slot, slot);
    if (status === "done" && stored.push(slot) === 10) killed = relay.kill();
  };
  await Promise.all(times(60, (slot) => work(slot % 2 ? ana : ben, String(slot))));
  await killed;
  assert.deepEqual(await ana.exchange("", ""), ["unreachable"]);
  await relay.restart();
  const all = async () => [...(await ana.read()), ...(await ben.read())];
  const held = await all();
  for (const slot of stored) assert.ok(held.includes(slot), slot);
  await Promise.all(times(60, (slot) => (slot % 2 ? ana : ben).send(String(slot), String(slot))));
  assert.deepEqual((await all()).sort(), times(60, String).sort());
});

test("a repeated or late request is stored once, and never replaces a later turn", async (t) => {
  const { ana, room } = await newClass(relay);
  const traffic = watchTraffic(t);
  await ana.send("monday", "one");
  const { cursor } = await ana.send("monday", "one two");
  for (const { sent } of [traffic[1], traffic[0]]) assert.equal((await post(relay, room, sent)).cursor, cursor);
  assert.deepEqual(await ana.read(), ["one two"]);
  await Promise.all(times(40, (turn) => ana.send("monday", `turn ${turn}`)));
  assert.deepEqual(await ana.read(cursor), ["turn 39"]);
});

test("work whose reply was lost is not doubled when it is sent again", async (t) => {
  const { ana } = await newClass(relay);
  const plainFetch = fetch;
  const losing = t.mock.method(globalThis, "fetch", (...request) =>
    plainFetch(...request).then(() => Response.error()),
  );
  assert.deepEqual(await ana.exchange("", "", "monday", "work"), ["unreachable"]);
  losing.mock.restore();
  assert.deepEqual((await ana.send("monday", "work")).texts, ["work"]);
});

test("a filter's page is never taken for the relay's reply", async (t) => {
  const { ana } = await newClass(relay);
  const filter = t.mock.method(globalThis, "fetch");
  for (const body of ["<h1>Blocked</h1>", "{}", "null", '{"status":429}', '{"status":"done"}']) {
    filter.mock.mockImplementation(async () => new Response(body));
    assert.deepEqual(await ana.exchange("", "", "monday", "work"), ["unreachable"], body);
  }
});

test("requests that may outlive the page stay within what a browser allows at once", async (t) => {
  const { ana } = await newClass(relay);
  const waiting = [];
  t.mock.method(
    globalThis,
    "fetch",
    (_, options) =>
      new Promise((answer) => {
        if (waiting.push({ ...options, answer }) === 30) for (const { answer } of waiting) answer(Response.error());
      }),
  );
  await Promise.all(times(30, () => ana.exchange("", "", "monday", "x".repeat(3000))));
  const bytes = waiting.reduce((sum, { keepalive, body }) => sum + (keepalive ? body.length : 0), 0);
  assert.ok(bytes > 0 && bytes < 65_536, String(bytes));
});

test("two devices at work at once each read all of the other's entries", async () => {
  const { ana } = await newClass(relay);
  const pages = times(2, () => ({ ...device(relay.url, ana), cursor: "", seen: [] }));
  const step = async (page, ...sent) => {
    const { cursor, texts } = await page.page(page.cursor, "", ...sent);
    Object.assign(page, { cursor, seen: [...page.seen, ...texts] });
  };
  for (const slot of times(20, String)) await Promise.all(pages.map((page, who) => step(page, slot, `${who} ${slot}`)));
  for (const page of pages) await step(page);
  assert.equal(new Set(pages[0].seen).size, 40);
  assert.deepEqual(pages[0].seen, pages[1].seen);
});

test("of two desks that publish at once, one is told that it was overtaken", async () => {
  const group = await newClass(relay);
  const outcomes = await Promise.all(["cy", "di"].map((id) => group.publish([id, "0", "listed"])));
  assert.deepEqual(outcomes.sort(), ["done", "overtaken"]);
  assert.equal(Object.keys((await group.look()).pupils).length, 3);
  assert.equal((await group.raw({ call: "publish", after: 2, version: 2, pupils: [] })).status, "overtaken");
});

test("a damaged entry is dropped, and every device is told to read the log again", async (t) => {
  const relay = await relayFor(t);
  const group = await newClass(relay);
  const { ana, ben } = group;
  const bens = await ben.send("monday", "Ben's");
  const { cursor } = await ana.send("monday", "one", "tuesday", "two");
  const first = "(SELECT min(number) FROM entries WHERE pupil = 'ana')";
  await onDisk(relay, `UPDATE entries SET sealed = substr(sealed, 2) WHERE pupil = 'ana' AND number = ${first}`);
  assert.deepEqual(await device(relay.url, ana).read(), ["two"]);
  const { pupils } = await group.look();
  assert.ok(Number(pupils.ana.undamaged) < Number(pupils.ben.undamaged));
  assert.ok((await ana.page(cursor)).restarted);
  assert.ok(!(await ben.page(bens.cursor)).restarted);
  assert.deepEqual((await ana.send("monday", "one")).texts, ["two", "one"]);
  const sizes = "SELECT (bytes, entries) = (SELECT sum(length(sealed)), 2 FROM entries WHERE pupil = id) FROM pupils";
  assert.equal(await onDisk(relay, `${sizes} WHERE id = 'ana'`), "1");
});

test("after the disk is restored from an older copy, a device that writes is told to read the log again", async (t) => {
  const relay = await relayFor(t);
  const { ana, call, ticket } = await newClass(relay);
  await ana.send("monday", "one");
  const copy = temporaryFolder();
  await relay.kill();
  cpSync(relay.data, copy, { recursive: true });
  await relay.restart();
  const { cursor } = await ana.send("tuesday", "lost");
  await relay.kill();
  rmSync(relay.data, { recursive: true });
  cpSync(copy, relay.data, { recursive: true });
  await relay.restart();
  await done(call("snapshot", [ticket]));
  const page = await ana.page(cursor, "", "wednesday", "three");
  assert.deepEqual([page.restarted, page.texts], [true, ["one", "three"]]);
  assert.ok((await ana.page(cursor)).restarted);
  assert.ok(!(await ana.page(page.cursor)).restarted);
});
