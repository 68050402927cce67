// The Worker: it passes each request to its class, and serves the site. docs/relay.md has the protocol.

import { limits } from "./limits.js";
import { fields, fingerprint, Refusal, reply } from "./replies.js";
import { serveSite } from "./site.js";

export { SchoolClass } from "./school-class.js";

/** @typedef {{CLASSES: DurableObjectNamespace, SCHOOL_KEY?: string, SITE?: Fetcher}} Env */

/** @type {(request: Request, room: string, env: Env) => Promise<Response>} */
async function passOn(request, room, env) {
  // The runtime holds a body to its stated length, so nothing longer is ever read.
  if (!(Number(request.headers.get("Content-Length") ?? Number.NaN) <= limits.requestBytes))
    throw new Refusal("too-large");
  const body = fields(await request.json().catch(() => null));
  if (body.call === "create") {
    const schoolKey = env.SCHOOL_KEY?.trim() ?? "";
    if (schoolKey.length < limits.shortestSchoolKey) throw new Refusal("no-school-key");
    if ((await fingerprint(String(body.schoolKey))) !== (await fingerprint(schoolKey))) throw new Refusal("refused");
  }
  const object = env.CLASSES.get(env.CLASSES.idFromName(room));
  return object.fetch(`http://class/${room}`, { method: "POST", body: JSON.stringify(body) });
}

/** @type {ExportedHandler<Env>} */
export default {
  fetch(request, env) {
    const room = new URL(request.url).pathname.match(/^\/relay\/([0-9a-f]{32})$/)?.[1];
    return room && request.method === "POST" ? reply(() => passOn(request, room, env)) : serveSite(request, env.SITE);
  },
};
