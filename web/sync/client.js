// The page's calls to the relay. Each seals what C++ gives it, posts that, and opens the reply. What to send and what
// to accept is decided in src/classroom/relay/. Every argument and result is a text.

import { checkOf, derive, fingerprint, newSigner, randomKey, sealer, sign, verify } from "./sealing.js";

/** Three different pictures of 24, in order. */
const passwords = 24 * 23 * 22;
const patienceMilliseconds = 30_000;
/** A browser lets a request outlive its page only while such bodies have under 64 KiB in all. */
const mostLastWords = 32_000;

/** The relay said no, and its reason is the message. */
class Refused extends Error {}

/** @type {(values: string[], width: number) => string[][]} */
const rows = (values, width) =>
  Array.from({ length: values.length / width }, (_, row) => values.slice(row * width, (row + 1) * width));

/** @param {string} message */
const lineAndText = (message) => [message.slice(0, message.indexOf("\n")), message.slice(message.indexOf("\n") + 1)];

/** @param {string} secret */
async function teacherOf(secret) {
  const proof = await derive(secret, "teacher");
  return { proof, room: await fingerprint(proof) };
}

/** @type {(secret: string, pupil: string) => Promise<string>} */
const logKey = (secret, pupil) => derive(secret, `log ${pupil}`);

/** @type {(secret: string, pupil: string, generation: string) => Promise<{key: string, proof: string, password: string}>} */
async function pupilOf(secret, pupil, generation) {
  const key = `${await logKey(secret, pupil)}.${await derive(secret, `proof ${pupil} ${generation}`)}`;
  const drawn = await derive(secret, `pictures ${pupil} ${generation}`);
  const password = String(Number.parseInt(drawn.slice(0, 12), 16) % passwords);
  return { key, proof: await proofOf(key), password };
}

/** From both halves of a pupil's key, so that one with a wrong digit can write nothing that no desk could open. */
const proofOf = (/** @type {string} */ key) => derive(key, "proof");

/** @type {(linkKey: string, pupil: string, password: string) => Promise<string>} */
const pictureKey = (linkKey, pupil, password) => derive(linkKey, `pictures ${pupil} ${password}`);

/**
 * @param {string} site The address of the site's folder.
 * @returns {(name: string, values: string[]) => Promise<string[]>} The first result is `done`, or why not.
 */
export function relayAt(site) {
  // Nobody else can name this page's slots, so nobody else can replace what it has sent.
  const ownSlots = randomKey();
  let turn = 0;
  let lastWords = 0;

  /** @type {(room: string, request: object) => Promise<any>} */
  async function post(room, request) {
    const body = JSON.stringify(request);
    const patience = new AbortController();
    const timeout = setTimeout(() => patience.abort(), patienceMilliseconds);
    const keepalive = lastWords + body.length < mostLastWords;
    if (keepalive) lastWords += body.length;
    const options = { method: "POST", body, signal: patience.signal, keepalive };
    const reply = await fetch(new URL(`relay/${encodeURIComponent(room)}`, site), { ...options, redirect: "error" })
      .then((response) => response.json())
      .finally(() => {
        clearTimeout(timeout);
        if (keepalive) lastWords -= body.length;
      });
    if (typeof reply.status !== "string") throw new Error("A proxy or a filter answered");
    if (reply.status !== "done") throw new Refused(reply.status);
    return reply;
  }

  /** @type {(secret: string, call: string, rest?: object) => Promise<any>} */
  async function asTeacher(secret, call, rest) {
    const { proof, room } = await teacherOf(secret);
    return post(room, { call, proof, ...rest });
  }

  /** @type {(secret: string, linkKey: string, row: string[]) => Promise<object>} */
  async function enrolment(secret, linkKey, [id, generation, standing]) {
    if (standing === "erased") return { id, erased: true };
    const { key, proof, password } = await pupilOf(secret, id, generation);
    const leaver = { id, generation: Number(generation), proof: await fingerprint(proof) };
    if (standing !== "listed") return leaver;
    const pictures = await pictureKey(linkKey, id, password);
    const box = await (await sealer(pictures, "key")).seal(key);
    return { ...leaver, box, pictures: await fingerprint(await derive(pictures, "proof")) };
  }

  /** @type {Record<string, (...values: string[]) => Promise<unknown[]>>} */
  const calls = {
    // These two ask nothing of the relay.
    secrets: async () => [randomKey(), await newSigner()],

    async keys(secret, signer, link, ...pupils) {
      const ticket = [(await teacherOf(secret)).room, await checkOf(signer), await derive(secret, `link ${link}`)];
      const keys = await Promise.all(rows(pupils, 2).map(([id, generation]) => pupilOf(secret, id, generation)));
      return [ticket.join("."), ...keys.flatMap(({ key, password }) => [key, password])];
    },

    create: (secret, schoolKey) => asTeacher(secret, "create", { schoolKey }).then(() => []),
    unlock: (secret, pupil) => asTeacher(secret, "unlock", { pupil }).then(() => []),
    delete: (secret) => asTeacher(secret, "delete").then(() => []),

    async look(secret, known) {
      const { version, desk, pupils } = await asTeacher(secret, "look", { version: Number(known) });
      /** @type {(pupil: Record<string, string>) => Promise<unknown[]>} */
      const open = async ({ id, head, lock, pulse, silent, undamaged }) => {
        const opened = pulse && (await (await sealer(await logKey(secret, id), "pulse")).open(pulse).catch(() => ""));
        return [id, head, lock, opened, silent, undamaged];
      };
      const shared = await (await sealer(secret, "desk")).open(desk).catch(() => "");
      return [version, shared, ...(await Promise.all(pupils.map(open))).flat()];
    },

    async publish(secret, signer, link, after, version, snapshot, shared, ...pupils) {
      const linkKey = await derive(secret, `link ${link}`);
      const text = `${version}\n${snapshot}`.trimEnd();
      const signed = `${await sign(signer, `snapshot ${linkKey}`, text)}\n${text}`;
      await asTeacher(secret, "publish", {
        after: Number(after),
        version: Number(version),
        // With no snapshot, no link works.
        link: snapshot && (await fingerprint(await derive(linkKey, "proof"))),
        snapshot: await (await sealer(linkKey, "snapshot")).seal(signed),
        desk: await (await sealer(secret, "desk")).seal(shared),
        pupils: await Promise.all(rows(pupils, 3).map((row) => enrolment(secret, linkKey, row))),
      });
      return [];
    },

    async snapshot(ticket) {
      const [room, check, linkKey] = ticket.split(".");
      const { snapshot } = await post(room, { call: "snapshot", proof: await derive(linkKey, "proof") });
      const [line, text] = lineAndText(await (await sealer(linkKey, "snapshot")).open(snapshot));
      await verify(check, `snapshot ${linkKey}`, text, line);
      return lineAndText(text);
    },

    async "sign-in"(ticket, pupil, password) {
      const [room, , linkKey] = ticket.split(".");
      const key = await pictureKey(linkKey, pupil, password);
      const [proof, pictures] = [await derive(linkKey, "proof"), await derive(key, "proof")];
      const { box } = await post(room, { call: "sign-in", proof, pupil, pictures });
      return [await (await sealer(key, "key")).open(box)];
    },

    // A desk gives its signer, and a child's device none.
    async exchange(ticket, pupil, key, signer, cursor, pulse, ...entries) {
      // Turns are taken before anything is awaited, so they follow the order of the calls.
      const firstTurn = turn;
      turn += entries.length;
      const [room, check] = ticket.split(".");
      const [sealingKey] = key.split(".");
      const log = await sealer(sealingKey, "log");
      const purpose = `log ${pupil}`;
      /** @type {(row: string[], place: number) => Promise<object>} */
      const seal = async ([slot, text], place) => ({
        turn: firstTurn + place,
        slot: await derive(ownSlots, `${pupil} ${signer ? "desk" : "child"} ${slot}`),
        sealed: await log.seal(`${signer && (await sign(signer, purpose, text))}\n${text}`),
      });
      /** @param {string} sealed */
      const open = async (sealed) => {
        const [line, text] = lineAndText(await log.open(sealed));
        if (line) await verify(check, purpose, text, line);
        return [line ? "desk" : "child", text];
      };
      const page = await post(room, {
        call: "exchange",
        pupil,
        proof: await proofOf(key),
        cursor,
        pulse: pulse && (await (await sealer(sealingKey, "pulse")).seal(pulse)),
        entries: await Promise.all(rows(entries, 2).map(seal)),
      });
      const opened = page.entries.map((/** @type {string} */ sealed) => open(sealed).catch(() => ["damaged", ""]));
      const flags = [page.restarted, page.more, page.full].map((flag) => (flag ? "1" : ""));
      return [page.version, page.cursor, ...flags, ...(await Promise.all(opened)).flat()];
    },
  };

  return async (name, values) => {
    if (!crypto.subtle) return ["insecure"];
    try {
      return ["done", ...(await calls[name](...values)).map(String)];
    } catch (error) {
      return [error instanceof Refused ? error.message : "unreachable"];
    }
  };
}
