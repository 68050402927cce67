// What is too large, too frequent or malformed is refused, and hurts nobody else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { limits } from "../../web/relay/limits.js";
import { relayAt } from "../../web/sync/client.js";
import { randomKey } from "../../web/sync/sealing.js";
import { alteredRelay, newClass, post, relayFor, statusOf, times, until } from "./classes.js";

const relay = await relayFor();
const entry = (slot, bytes = 1, turn = 0) => ({ slot: String(slot), turn, sealed: "x".repeat(bytes) });
const tooLarge = { code: 413, status: "too-large" };

test("a request is refused past its size, or with no stated size", async () => {
  const { ana, room, linkProof } = await newClass(relay);
  const request = JSON.stringify({ call: "snapshot", proof: linkProof });
  assert.equal((await post(relay, room, request.padEnd(limits.requestBytes))).status, "done");
  assert.deepEqual(await post(relay, room, request.padEnd(limits.requestBytes + 1)), tooLarge);
  const stream = { method: "POST", body: new Blob([request]).stream(), duplex: "half" };
  assert.equal((await fetch(`${relay.url}relay/${room}`, stream)).status, 413);
  assert.deepEqual(await ana.exchange("", "", "monday", "x".repeat(limits.requestBytes)), ["too-large"]);
});

test("too many entries, or too long a pulse, id or box, is refused whole", async () => {
  const group = await newClass(relay);
  const { ana } = group;
  const note = "x".repeat(limits.noteBytes);
  assert.deepEqual(await ana.raw({ entries: times(limits.entriesInRequest + 1, entry) }), tooLarge);
  assert.deepEqual(await ana.raw({ entries: [entry(1)], pulse: `${note}x` }), tooLarge);
  assert.deepEqual(await ana.raw({ entries: [entry(1), entry("s".repeat(65))] }), tooLarge);
  assert.deepEqual(await ana.read(), []);
  assert.equal((await ana.raw({ entries: times(limits.entriesInRequest, entry), pulse: note })).status, "done");
  const pupils = [
    { id: "ana", erased: true },
    { id: "cy", generation: 0, box: `${note}x` },
  ];
  assert.deepEqual(await group.raw({ call: "publish", after: 1, version: 2, pupils }), tooLarge);
  const after = await group.look();
  assert.deepEqual([after.version, Object.keys(after.pupils)], ["1", ["ana", "ben"]]);
});

test("a log that is full of bytes says so, still reads by pages, and leaves a classmate room", async () => {
  const group = await newClass(relay);
  const { ana, ben } = group;
  let { cursor } = await ana.send("monday", "true work");
  const bytes = 256 * 1024;
  const room = limits.logBytes - (await ana.raw()).entries[0].length;
  const sizes = [...times(Math.floor(room / bytes), () => bytes), room % bytes];
  for (const [slot, size] of sizes.entries()) {
    const page = await ana.raw({ cursor, entries: [entry(slot, size)] });
    assert.equal(page.full, false);
    cursor = page.cursor;
  }
  assert.equal((await ana.raw({ cursor, entries: [entry("one-more")] })).full, true);
  assert.equal((await ana.raw({ cursor, entries: [entry(0, bytes + 1, 1)] })).full, true);
  const refused = await ana.page(cursor, "needs help", "tuesday", "more work");
  assert.deepEqual([refused.full, refused.texts], [true, []]);
  assert.equal((await group.look()).pupils.ana.pulse, "needs help");

  const page = await ana.raw();
  assert.ok(page.more && page.entries.join("").length < limits.pageBytes + bytes);
  assert.deepEqual(await ana.read(), ["true work", ...sizes.map(() => "")]);
  assert.equal((await ben.send("monday", "work")).full, false);
});

test("a log that is full of entries takes no new one, but lets one grow", async () => {
  const { ana } = await newClass(relay);
  let page = {};
  for (let first = 0; first < limits.entriesInLog; first += limits.entriesInRequest) {
    page = await ana.raw({
      cursor: page.cursor,
      entries: times(limits.entriesInRequest, (slot) => entry(first + slot)),
    });
    assert.equal(page.full, false);
  }
  assert.equal((await ana.raw({ cursor: page.cursor, entries: [entry("one-more")] })).full, true);
  assert.deepEqual((await ana.raw({ cursor: page.cursor, entries: [entry(0, 2, 1)] })).entries, ["xx"]);
  assert.ok((await ana.raw()).more);
});

test("a class holds only so many logs", async () => {
  const group = await newClass(relay);
  const joiners = (count) => times(count, (id) => [String(id), "0", "erased"]);
  assert.equal(await group.publish(...joiners(limits.logsInClass + 1)), "too-large");
  assert.equal(await group.publish(...joiners(limits.logsInClass - 1)), "full");
  assert.equal(await group.publish(...joiners(limits.logsInClass - 2)), "done");
});

for (const [kind, allowed] of Object.entries(limits.requestsAMinute))
  test(`a flood by a ${kind} is refused past its allowance, and uses up no other`, async () => {
    const [group, other] = [await newClass(relay), await newClass(relay)];
    const asks = ({ ana, raw, linkProof }) => ({
      log: (fields) => ana.raw(fields),
      link: (fields) => raw({ call: "snapshot", proof: linkProof, ...fields }),
      teacher: (fields) => raw({ call: "look", version: 0, ...fields }),
    });
    const { [kind]: flood, ...rest } = asks(group);
    // Making and publishing the class were two of the teacher's.
    for (let spent = kind === "teacher" ? 2 : 0; spent < allowed; spent++) {
      const replies = await Promise.all([flood(), flood({ proof: "false" })]);
      assert.deepEqual(
        replies.map(({ status }) => status),
        ["done", "refused"],
      );
    }
    assert.deepEqual(await flood(), { code: 429, status: "busy" });
    for (const ask of [group.ben.raw, ...Object.values(rest), asks(other)[kind]])
      assert.equal((await ask()).status, "done");
  });

test("an allowance comes back, even while the flood goes on", async (t) => {
  const folder = alteredRelay([/minute = 6e4/, "minute = 1e3"], [/log: 120/, "log: 1"]);
  const { ana } = await newClass(await relayFor(t, { folder }));
  for (const status of ["busy", "done"]) await until(async () => (await statusOf(ana.exchange("", ""))) === status);
});

test("with too short a school key, no class can be made", async (t) => {
  const schoolKey = "k".repeat(limits.shortestSchoolKey - 1);
  const { url } = await relayFor(t, { schoolKey });
  assert.deepEqual(await relayAt(url)("create", [randomKey(), schoolKey]), ["no-school-key"]);
});

test("a malformed body gets 400", async () => {
  const { ana, raw, room } = await newClass(relay);
  const malformed = { code: 400, status: "malformed" };
  for (const body of ["", "{", "null", "7", '"text"', "\0", "[".repeat(100_000)])
    assert.deepEqual(await post(relay, room, body), malformed);
  for (const fields of [{}, { call: "constructor" }, { call: "look" }, { call: "look", version: "1" }, { proof: 1 }])
    assert.deepEqual(await raw(fields), malformed);
  const entries = [
    null,
    {},
    { ...entry(1), turn: -1 },
    { ...entry(1), turn: 0.5 },
    { ...entry(1), sealed: "Ana Muñoz" },
  ];
  for (const fields of [
    { entries: {} },
    { cursor: 1 },
    { pupil: "' OR 1" },
    ...entries.map((one) => ({ entries: [one] })),
  ])
    assert.deepEqual(await ana.raw(fields), malformed);
});

test("no value in any field makes the relay fail", async () => {
  const deep = `${"[".repeat(50_000)}${"]".repeat(50_000)}`;
  const odd = [
    "null",
    "true",
    "-1",
    "1e999",
    "9007199254740991",
    '""',
    '"."',
    '"\\ud800"',
    "[[]]",
    '{"toString":1}',
    deep,
  ];
  const requests = ({ ana, proof, linkProof }) => [
    { call: "create", proof, schoolKey: relay.schoolKey },
    { call: "look", proof, version: 0 },
    { call: "unlock", proof, pupil: "ana" },
    { call: "sign-in", proof: linkProof, pupil: "ana", pictures: "x" },
    { call: "exchange", proof: ana.proof, pupil: "ana", cursor: "", pulse: "x", entries: [entry(1)] },
    { call: "publish", proof, after: 1, version: 2, link: "x", snapshot: "x", desk: "x", pupils: [] },
    {
      call: "publish",
      proof,
      after: 1,
      version: 2,
      pupils: [{ id: "cy", erased: 0, generation: 0, pictures: "x", box: "x" }],
    },
  ];
  for (const value of odd) {
    let group = await newClass(relay);
    for (const [index, request] of requests(group).entries())
      for (const [, field] of JSON.stringify(request).matchAll(/"(\w+)":/g)) {
        const body = JSON.stringify(requests(group)[index], (name, held) => (name === field ? "ODD" : held));
        const { code, status } = await post(relay, group.room, body.replace('"ODD"', value));
        assert.ok(code < 500 && status, `${request.call} with ${field} ${value.slice(0, 20)}: ${code}`);
        if (code === 200 && request.call === "publish") group = await newClass(relay);
      }
  }
  assert.doesNotMatch(relay.output, /exception|error/i);
});
