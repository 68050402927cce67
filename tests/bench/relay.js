// Classes at work together on one workerd, over loopback. The requests are the client's in shape and size, but are
// sealed beforehand, so that sealing does not take the processor from the relay.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { randomKey, sealer } from "../../web/sync/sealing.js";
import { alteredRelay, newClass, times } from "../relay/classes.js";
import { startRelay } from "../relay/host.js";

const mostGrowth = 1.5;
const [exchangeEvery, lookEvery, turns] = [4000, 2500, 6];
const phase = exchangeEvery * turns;
const ids = times(30, (id) => `pupil-${id}`);

const { seal } = await sealer(randomKey(), "log");
const sitting = await Promise.all(times(turns, (turn) => seal("x".repeat((2500 * (turn + 1)) / turns))));
const pulse = await seal("working");
// A reverse proxy also shares its connections. The timeout drops an idle one before workerd does.
const agent = new Agent({ keepAlive: true, maxSockets: 200, timeout: 3000 });

async function post(relay, room, body) {
  const sent = request(`${relay.url}relay/${room}`, { method: "POST", agent }).end(JSON.stringify(body));
  const reply = await json((await once(sent, "response"))[0]);
  if (reply.status !== "done" || reply.full) throw new Error(`The relay said ${reply.full ? "full" : reply.status}`);
  return reply;
}

async function exchange(relay, pupil, entries) {
  const { id, proof, room, cursor } = pupil;
  pupil.cursor = (await post(relay, room, { call: "exchange", pupil: id, proof, cursor, pulse, entries })).cursor;
}

/** One turn of a sitting that grows in one slot. */
function work(relay, pupil) {
  pupil.turn = (pupil.turn ?? -1) + 1;
  if (pupil.turn % turns === 0) pupil.slot = randomKey();
  return exchange(relay, pupil, [{ slot: pupil.slot, turn: pupil.turn, sealed: sitting[pupil.turn % turns] }]);
}

/** In milliseconds, over all of the process's threads. */
const processorTime = ({ pid }) =>
  readdirSync(`/proc/${pid}/task`).reduce(
    (sum, thread) => sum + Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"), 10) / 1e6,
    0,
  );
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const verdict = (ratio) =>
  `${ratio.toFixed(2)} times (target: at most ${mostGrowth})${ratio <= mostGrowth ? "" : " MISSED"}`;

async function together(relay, classes) {
  const latencies = [];
  const [start, before] = [performance.now(), processorTime(relay)];
  // Like a page, each waits for its reply, so a relay that falls behind is asked less.
  async function repeat(every, share, ask) {
    for (let due = start + every * share; Math.max(due, performance.now()) < start + phase; due += every) {
      await setTimeout(Math.max(0, due - performance.now()));
      const asked = performance.now();
      await ask();
      latencies.push(performance.now() - asked);
    }
  }
  const pupils = ids.flatMap((id) => classes.map((group) => group[id]));
  await Promise.all([
    ...pupils.map((pupil, place) => repeat(exchangeEvery, place / pupils.length, () => work(relay, pupil))),
    ...classes.map(({ room, proof }, place) =>
      repeat(lookEvery, place / classes.length, () => post(relay, room, { call: "look", proof, version: 1 })),
    ),
  ]);
  const cost = (processorTime(relay) - before) / latencies.length;
  const wanted = (1000 * pupils.length) / exchangeEvery + (1000 * classes.length) / lookEvery;
  const reached = (1000 * latencies.length) / Math.max(phase, performance.now() - start);
  const figures = [wanted, reached, quantile(latencies, 0.5), quantile(latencies, 0.95)].map((value) =>
    value.toFixed(1),
  );
  const short = reached < 0.97 * wanted ? " This machine did not reach the full rate." : "";
  console.log(`| ${[classes.length, ...figures, cost.toFixed(2)].join(" | ")} |${short}`);
  return cost;
}

async function oldAndNewLogs(relay) {
  const [empty, old] = [await newClass(relay, ids), await newClass(relay, ids)];
  const sealed = "x".repeat(350_000 / 400);
  for (const id of [...ids, ...ids])
    await exchange(
      relay,
      old[id],
      times(200, () => ({ slot: randomKey(), turn: 0, sealed })),
    );
  const costs = [[], []];
  for (let round = 0; round < 9; round++)
    for (const [which, group] of [empty, old].entries()) {
      const before = processorTime(relay);
      for (let turn = 0; turn < turns; turn++) for (const id of ids) await work(relay, group[id]);
      costs[which].push((processorTime(relay) - before) / (turns * ids.length));
    }
  return costs.map((rounds) => quantile(rounds, 0.5));
}

/** The runtime's own count, from a copy of the Worker that prints it. */
async function countRows() {
  const counting = `this.sql = { exec: (...query) => {
    const cursor = state.storage.sql.exec(...query);
    if (cursor.rowsWritten) console.log("rows", cursor.rowsWritten);
    return cursor;
  } };`;
  const relay = await startRelay({ folder: alteredRelay(["this.sql = state.storage.sql;", counting]) });
  const { ana } = await newClass(relay);
  for (const [name, ask] of [
    ["begins a sitting", () => work(relay, ana)],
    ["adds to a sitting", () => work(relay, ana)],
    ["has only a pulse", () => exchange(relay, ana, [])],
  ]) {
    await setTimeout(300);
    relay.output = "";
    await ask();
    await setTimeout(300);
    const rows = [...relay.output.matchAll(/rows (\d+)/g)].reduce((sum, [, count]) => sum + Number(count), 0);
    console.log(`Rows written by an exchange that ${name}: ${rows}`);
  }
  await relay.kill();
}

const relay = await startRelay();
// This comes first, so that the single class does not pay for warming the compiler.
const [onEmpty, onOld] = await oldAndNewLogs(relay);
console.log(
  "| Classes of 30 | Requests a second, wanted | Reached | Median, ms | 95th percentile, ms | Processor time a request, ms |",
);
console.log("| --- | --- | --- | --- | --- | --- |");
const costs = [];
for (const count of [1, 10, 100]) {
  const classes = [];
  while (classes.length < count) classes.push(await newClass(relay, ids));
  costs.push(await together(relay, classes));
}
await relay.kill();
console.log(`\nProcessor time a request, at 100 classes against 1: ${verdict(costs[2] / costs[0])}`);
console.log(
  `An exchange on a year's log, ${onOld.toFixed(2)} ms, against an empty one, ${onEmpty.toFixed(2)} ms: ${verdict(onOld / onEmpty)}`,
);
await countRows();
