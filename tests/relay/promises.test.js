// What docs/relay.md promises, as far as the protocol holds it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { derive, fingerprint, newSigner, randomKey, sealer, sign } from "../../web/sync/sealing.js";
import {
  alteredRelay,
  classFiles,
  device,
  diskOf,
  done,
  newClass,
  onDisk,
  post,
  relayFor,
  statusOf,
  times,
  until,
  watchTraffic,
} from "./classes.js";

const relay = await relayFor();

/** A text as it is, in hex, and in base64 from each of the three places where it could start. */
function disguises(text) {
  const bytes = Buffer.from(text);
  const inBase64 = (kind) => times(3, (skipped) => bytes.subarray(skipped).toString(kind).slice(0, -4));
  const hex = bytes.toString("hex");
  return [text, bytes.toString("latin1"), hex, hex.toUpperCase(), ...inBase64("base64"), ...inBase64("base64url")];
}

test("the disk and the traffic hold no name, answer or key, and the disk no proof", async (t) => {
  const relay = await relayFor(t);
  const traffic = watchTraffic(t);
  const group = await newClass(relay);
  const { ana, secret, signer } = group;
  const words = [
    "Anastasia Muñoz",
    "Anastasia Muñoz-Okafor",
    "How much is 6 x 7? 42",
    "needs help now",
    "It was really 41",
  ];
  Object.assign(group, { snapshot: words[0], shared: words[1] });
  await group.publish(["ana", "0", "listed"]);
  await done(group.call("snapshot", [group.ticket]));
  await done(ana.signIn());
  await ana.page("", words[3], "monday", words[2]);
  assert.deepEqual((await device(relay.url, ana, signer).send("mend", words[4])).texts, [words[2], words[4]]);
  assert.equal((await group.look()).pupils.ana.pulse, words[3]);
  const [{ sealed }] = JSON.parse(traffic.at(-2).sent).entries;
  await relay.kill();

  const [disk, wire] = [diskOf(relay), JSON.stringify(traffic)];
  assert.ok(disk.includes(sealed.slice(0, 40)) && wire.includes(sealed), "The search must look where the work is");
  const keys = [secret, signer.split(".")[1], ana.linkKey, ana.key.split(".")[0]];
  for (const form of [...words, ...keys].flatMap(disguises))
    assert.ok(!(disk + wire + relay.output).includes(form), form);
  for (const form of [group.proof, group.linkProof, ana.proof, relay.schoolKey].flatMap(disguises))
    assert.ok(!disk.includes(form), form);
  for (const { url } of traffic) assert.equal(url, `${relay.url}relay/${group.room}`);
});

test("a pulse's length does not give away its state", async (t) => {
  const { ana } = await newClass(relay);
  const traffic = watchTraffic(t);
  for (const pulse of ["done", "needs help"]) await ana.page("", pulse);
  assert.equal(traffic[0].sent.length, traffic[1].sent.length);
});

test("making keys asks nothing of the relay", async (t) => {
  const { call } = await newClass(relay);
  const traffic = watchTraffic(t);
  await done(call("keys", [...(await done(call("secrets", []))), "1", "ana", "0"]));
  assert.deepEqual(traffic, []);
});

test("making a class takes the school's key and the class's own proof", async () => {
  const { call, ana, secret, room, linkProof } = await newClass(relay);
  const other = randomKey();
  for (const key of ["", "wrong", relay.schoolKey.slice(1)])
    assert.equal(await statusOf(call("create", [other, key])), "refused");
  assert.equal(await statusOf(call("look", [other, "0"])), "gone");
  assert.equal((await post(relay, room, { call: "create", proof: linkProof, schoolKey: relay.schoolKey })).code, 403);
  await ana.send("monday", "kept");
  await done(call("create", [secret, ` ${relay.schoolKey}\n`]));
  assert.deepEqual(await ana.read(), ["kept"]);
});

test("neither the link, a child's key nor another class's secret opens a classmate's log or the teacher's calls", async (t) => {
  const [group, other] = [await newClass(relay), await newClass(relay)];
  const { ana, ben } = group;
  const traffic = watchTraffic(t);
  await ben.page("", "working", "monday", "Ben's work");
  const [entry] = JSON.parse(traffic[0].sent).entries;
  for (const _ of times(5, String)) await ben.guess();
  const before = await group.look();

  const held = [...group.ticket.split("."), group.linkProof, ...ana.key.split("."), other.proof, other.ben.proof];
  const onRelay = await Promise.all([ben.proof, group.proof].map(fingerprint));
  const derived = await Promise.all(held.flatMap((key) => ["teacher", "proof ben 0"].map((use) => derive(key, use))));
  for (const proof of [undefined, "", ...held, ...onRelay, ...derived])
    for (const request of [
      { call: "exchange", pupil: "ben", entries: [] },
      { call: "exchange", pupil: "ben", pulse: "forged", entries: [{ ...entry, slot: "new" }] },
      { call: "exchange", pupil: "ben", entries: [{ ...entry, turn: 99, sealed: "" }] },
      { call: "exchange", pupil: "stranger", entries: [entry] },
      { call: "look", version: 0 },
      { call: "publish", after: 1, version: 2, pupils: [{ id: "ben", erased: true }] },
      { call: "unlock", pupil: "ben" },
      { call: "delete" },
    ])
      assert.deepEqual(await post(relay, group.room, { ...request, proof }), { code: 403, status: "refused" });
  assert.deepEqual((await group.look()).pupils.ben.head, before.pupils.ben.head);
  assert.equal((await group.look()).pupils.ben.lock, "locked");

  // Even with the slot's name, a child writes only in their own log.
  await ana.raw({ entries: [{ ...entry, turn: 99, sealed: "" }] });
  assert.deepEqual(await ben.read(), ["Ben's work"]);
  for (const key of held) await assert.rejects((await sealer(key, "log")).open(entry.sealed));
});

test("a second holder of a child's key can add to the log, but replace nothing", async () => {
  const { ana, signer } = await newClass(relay);
  await ana.send("monday", "first");
  await device(relay.url, ana, signer).send("monday", "desk");
  await device(relay.url, ana).send("monday", "old", "monday", "second");
  assert.deepEqual(await ana.read(), ["first", "desk", "second"]);
});

test("a snapshot that the teacher did not sign is refused, though the relay gives it out", async () => {
  const group = await newClass(relay);
  const { linkKey } = group.ana;
  const box = await sealer(linkKey, "snapshot");
  const [line] = (await box.open((await group.raw({ call: "snapshot", proof: group.linkProof })).snapshot)).split("\n");
  const [purpose, text] = [`snapshot ${linkKey}`, "9\nNo homework"];
  const outcomes = [];
  const forged = await sign(await newSigner(), purpose, text);
  const borrowed = `${line.split(".")[0]}.${forged.split(".")[1]}`;
  const others = [await sign(group.signer, "log ana", text), await sign(group.signer, `snapshot ${randomKey()}`, text)];
  for (const signature of ["", line, forged, borrowed, ...others, await sign(group.signer, purpose, text)]) {
    const [link, snapshot] = [await fingerprint(group.linkProof), await box.seal(`${signature}\n${text}`)];
    await group.raw({ call: "publish", after: group.version, version: ++group.version, link, snapshot, pupils: [] });
    outcomes.push(await statusOf(group.call("snapshot", [group.ticket])));
  }
  assert.deepEqual(outcomes, [...times(6, () => "unreachable"), "done"]);
});

test("a child cannot pass an entry off as the desk's, or as a classmate's", async () => {
  const { ana, ben, signer } = await newClass(relay);
  await ben.send("monday", "Ben's work");
  await device(relay.url, ben, signer).send("gift", "100 stars");
  const bens = (await ben.raw()).entries;
  const [anasLog, bensLog] = await Promise.all([ana, ben].map(({ key }) => sealer(key.split(".")[0], "log")));
  const forgeries = [
    ...bens,
    await anasLog.seal(await bensLog.open(bens[1])),
    await anasLog.seal(`${await sign(signer, "log ana", "1 star")}\n100 stars`),
    await (await sealer(ana.key.split(".")[0], "pulse")).seal("\nA pulse"),
  ];
  await ana.raw({ entries: forgeries.map((sealed, slot) => ({ slot: String(slot), turn: 0, sealed })) });
  await device(relay.url, ana, await newSigner()).send("gift", "100 stars");
  const { authors, texts } = await device(relay.url, ana, signer).send("gift", "1 star");
  assert.deepEqual(authors, [...times(6, () => "damaged"), "desk"]);
  assert.equal(texts.join(""), "1 star");
});

test("the right pictures give the key, and only with the link", async () => {
  const group = await newClass(relay);
  const { ana, ticket, call } = group;
  assert.deepEqual(await ana.signIn(), ["done", ana.key]);
  const noLink = ticket.replace(ana.linkKey, randomKey());
  for (const _ of times(6, String)) assert.deepEqual(await call("sign-in", [noLink, "ana", ana.password]), ["refused"]);
  assert.equal((await group.look()).pupils.ana.lock, "");
  assert.deepEqual(await call("sign-in", [ticket, "stranger", "1"]), ["refused"]);
  await group.publish(["ana", "0", "left"]);
  assert.deepEqual(await ana.signIn(), ["refused"]);
  await ana.send("monday", "A leaver's last work");
});

test("five wrong tries lock the pictures until the teacher unlocks them, and spare keys and classmates", async () => {
  const group = await newClass(relay, ["ana", "ben", "cy"]);
  const { ana, ben, cy } = group;
  for (const _ of times(4, String)) assert.equal(await ana.guess(), "wrong");
  await done(ana.signIn());
  for (const pupil of [ana, ben]) {
    for (const _ of times(4, String)) assert.equal(await pupil.guess(), "wrong");
    assert.equal(await pupil.guess(), "locked");
  }
  await group.publish(["ana", "0", "listed"]);
  await relay.restart();
  assert.deepEqual(await ana.signIn(), ["locked"]);
  assert.deepEqual((await ana.send("monday", "By card")).texts, ["By card"]);
  await done(cy.signIn());
  const locks = async () => Object.values((await group.look()).pupils).map(({ lock }) => lock);
  assert.deepEqual(await locks(), ["locked", "locked", ""]);
  await group.unlock("ana");
  assert.deepEqual(await locks(), ["", "locked", ""]);
  await group.unlock();
  await done(ben.signIn());
});

test("thirty wrong tries retire the pictures, however many come at once, until there are new ones", async () => {
  const group = await newClass(relay);
  const { ana } = group;
  await ana.send("monday", "kept");
  for (const round of times(6, Number)) {
    const outcomes = (await Promise.all(times(40, ana.guess))).sort();
    assert.deepEqual(outcomes, [...times(36, () => (round < 5 ? "locked" : "retired")), ...times(4, () => "wrong")]);
    await group.unlock();
  }
  assert.deepEqual(await ana.signIn(), ["retired"]);
  assert.equal((await group.look()).pupils.ana.lock, "retired");
  assert.deepEqual(await ana.read(), ["kept"]);

  await group.publish(["ana", "1", "listed"]);
  const renewed = await group.pupil("ana", "1");
  assert.deepEqual(await renewed.signIn(), ["done", renewed.key]);
  assert.deepEqual(await ana.exchange("", ""), ["refused"]);
  assert.deepEqual(await renewed.read(), ["kept"]);
});

test("a changed link shuts out the old one, and keeps the logs and the keys", async () => {
  const group = await newClass(relay);
  const { ana, call } = group;
  await ana.send("monday", "kept");
  group.link = "2";
  await group.publish(["ana", "0", "listed"]);
  assert.deepEqual(await call("snapshot", [ana.ticket]), ["refused"]);
  assert.deepEqual(await ana.signIn(), ["refused"]);
  const moved = await group.pupil("ana");
  assert.deepEqual(await call("snapshot", [moved.ticket]), ["done", "2", group.snapshot]);
  assert.deepEqual(await moved.signIn(), ["done", ana.key]);
  assert.deepEqual(await ana.read(), ["kept"]);

  group.snapshot = "";
  await group.publish();
  assert.deepEqual(await call("snapshot", [moved.ticket]), ["refused"]);
  assert.equal((await group.raw({ call: "snapshot", proof: "" })).status, "refused");
});

test("erasing deletes a pupil's log, and leaves a mark that refuses their devices", async (t) => {
  const relay = await relayFor(t);
  const group = await newClass(relay);
  const { ana, ben } = group;
  for (const pupil of [ana, ben]) await pupil.page("", "working", "monday", "work");
  await group.publish(["ana", "0", "erased"]);
  await group.publish(["ben", "0", "listed"]);
  const left =
    "SELECT pupil FROM entries; SELECT erased, proof || pictures || box || pulse FROM pupils WHERE id = 'ana'";
  assert.equal(await onDisk(relay, left), "ben\n1|");
  assert.deepEqual(await ana.exchange("", "", "monday", "work"), ["erased"]);
  assert.deepEqual(await ana.signIn(), ["refused"]);
  assert.deepEqual(Object.keys((await group.look()).pupils), ["ben"]);
  assert.deepEqual(await ben.read(), ["work"]);
});

test("deleting a class leaves none of it on the disk, and no device brings it back", async (t) => {
  const relay = await relayFor(t);
  const { ana, call, secret, ticket } = await newClass(relay);
  const other = await newClass(relay);
  for (const pupil of [ana, other.ana]) await pupil.send("monday", "work");
  const sealed = (await ana.raw()).entries[0].slice(0, 40);
  assert.ok(diskOf(relay).includes(sealed));
  await done(call("delete", [secret]));
  for (const reply of [
    ana.exchange("", "", "monday", "work"),
    ana.signIn(),
    call("snapshot", [ticket]),
    call("look", [secret, "0"]),
  ])
    assert.deepEqual(await reply, ["gone"]);
  await relay.restart();
  assert.ok(!diskOf(relay).includes(sealed));
  assert.deepEqual(await other.ana.read(), ["work"]);
  await done(call("create", [secret, relay.schoolKey]));
  assert.deepEqual(await call("look", [secret, "9"]), ["done", "0", ""]);
});

test("a class is due for deletion 15 months after a child last worked in it", async (t) => {
  const relay = await relayFor(t);
  const due = async () =>
    Number(await onDisk(relay, "SELECT scheduled_time / 1000000 FROM _cf_ALARM", "metadata.sqlite"));
  const group = await newClass(relay);
  const { ana } = group;
  const first = await due();
  assert.equal(Math.round((first - Date.now()) / 86_400_000), 457);
  await ana.read();
  assert.equal(await group.publish(), "done");
  assert.equal(await due(), first);
  await ana.page("", "working", "monday", "work");
  assert.ok((await due()) > first);
});

test("the deletion runs when it is due, with no request, and after a restart", async (t) => {
  const first = await relayFor(t);
  const { ana } = await newClass(first);
  await first.kill();
  const folder = alteredRelay([/unusedMilliseconds: .*/, "unusedMilliseconds: 1500"]);
  const relay = await relayFor(t, { folder, data: first.data, port: first.port });
  const sealed = randomKey();
  assert.equal((await ana.raw({ pulse: "working", entries: [{ slot: "monday", turn: 0, sealed }] })).status, "done");
  await relay.restart();
  await until(() => {
    try {
      return !diskOf(relay).includes(sealed);
    } catch {
      // A file went while it was being read.
      return false;
    }
  });
  assert.deepEqual(await ana.exchange("", ""), ["gone"]);
});

test("a key with a wrong digit in either half is refused", async () => {
  const { ana } = await newClass(relay);
  for (const place of [0, 40]) {
    const key = ana.key.slice(0, place) + (ana.key[place] === "0" ? "1" : "0") + ana.key.slice(place + 1);
    assert.deepEqual(await device(relay.url, { ...ana, key }).exchange("", "", "monday", "work"), ["refused"]);
  }
});

test("requests for classes that do not exist leave nothing on the disk", async () => {
  await newClass(relay);
  const before = classFiles(relay);
  for (const call of ["exchange", "sign-in", "snapshot", "look", "publish", "unlock", "delete", "create"]) {
    const proof = randomKey();
    const { status } = await post(relay, await fingerprint(proof), { call, proof, entries: [] });
    assert.equal(status, call === "create" ? "refused" : "gone");
  }
  assert.deepEqual(classFiles(relay), before);
});
