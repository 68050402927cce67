// The Worker: it passes each request to its class, and serves the site. docs/relay.md has the protocol.

import { limits } from "./limits.js";
import { fingerprint, parse, Refusal, reply } from "./replies.js";
import { serveSite } from "./site.js";

export { SchoolClass } from "./school-class.js";

/** @typedef {{CLASSES: DurableObjectNamespace, SCHOOL_KEY?: string, SITE?: Fetcher, DATA?: Fetcher}} Env */

/** @type {(request: Request, room: string, env: Env) => Promise<Response>} */
async function passOn(request, room, env) {
  // The runtime holds a body to its stated length, so nothing longer is ever read.
  if (!(Number(request.headers.get("Content-Length") ?? Number.NaN) <= limits.requestBytes))
    throw new Refusal("too-large");
  const sent = await request.text();
  const body = parse(sent);
  const id = env.CLASSES.idFromName(room);
  if (body.call === "create") {
    const schoolKey = env.SCHOOL_KEY?.trim() ?? "";
    if (schoolKey.length < limits.shortestSchoolKey) throw new Refusal("no-school-key");
    const given = typeof body.schoolKey === "string" ? body.schoolKey.trim() : "";
    if ((await fingerprint(given)) !== (await fingerprint(schoolKey))) throw new Refusal("refused");
  } else if ((await env.DATA?.fetch(`http://disk/classes/${id}.sqlite`, { method: "HEAD" }))?.status === 404) {
    // Unlike Cloudflare, workerd keeps a file for every object that is woken, so anybody could fill its disk.
    throw new Refusal("gone");
  }
  return env.CLASSES.get(id).fetch(`http://class/${room}`, { method: "POST", body: sent });
}

/** @type {ExportedHandler<Env>} */
export default {
  fetch(request, env) {
    const room = new URL(request.url).pathname.match(/^\/relay\/([0-9a-f]{32})$/)?.[1];
    return room && request.method === "POST" ? reply(() => passOn(request, room, env)) : serveSite(request, env.SITE);
  },
};
