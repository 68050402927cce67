// How a request is read and refused.

/** Each refusal has a name, which the page goes by, and an HTTP status for everything else. */
const statuses = {
  malformed: 400,
  refused: 403,
  wrong: 403,
  locked: 403,
  retired: 403,
  overtaken: 409,
  gone: 410,
  erased: 410,
  "too-large": 413,
  busy: 429,
  "no-school-key": 503,
  full: 507,
};

export class Refusal extends Error {
  /** @param {keyof typeof statuses} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @param {() => Promise<object | Response>} work */
export async function reply(work) {
  const headers = { "Cache-Control": "no-store" };
  try {
    const result = await work();
    return result instanceof Response ? result : Response.json({ status: "done", ...result }, { headers });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return Response.json({ status: error.reason }, { status: statuses[error.reason], headers });
  }
}

/** @typedef {Record<string, unknown>} Fields */

/** @type {(value: unknown) => Fields} */
function fields(value) {
  if (typeof value !== "object" || value === null) throw new Refusal("malformed");
  return /** @type {Fields} */ (value);
}

export function parse(/** @type {string} */ json) {
  try {
    return fields(JSON.parse(json));
  } catch {
    throw new Refusal("malformed");
  }
}

/** Everything that the relay keeps is an id, a hash or sealed, so it is all ASCII. A missing text is empty. */
export function text(/** @type {unknown} */ value = "", longest = Number.POSITIVE_INFINITY) {
  if (typeof value !== "string" || /[^\w.-]/.test(value)) throw new Refusal("malformed");
  if (value.length > longest) throw new Refusal("too-large");
  return value;
}

/** An id, a proof, a hash or a cursor. */
export const word = (/** @type {unknown} */ value) => text(value, 64);

export function count(/** @type {unknown} */ value) {
  if (typeof value !== "number" || !Number.isSafeInteger(value) || value < 0) throw new Refusal("malformed");
  return value;
}

/** @type {(value: unknown, most: number) => Fields[]} */
export function list(value, most) {
  if (!Array.isArray(value)) throw new Refusal("malformed");
  if (value.length > most) throw new Refusal("too-large");
  return value.map(fields);
}

/** 128 bits of SHA-256. The relay keeps only this of a proof, so its disk opens no door. */
export async function fingerprint(/** @type {string} */ content) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(content)), 0, 16);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
