import { fileURLToPath } from "node:url";
import { serve } from "../scripts/lib/server.mjs";

// Hosts build/site for the browser tests. Playwright's workers start afterwards, and so inherit the URL.
export default async function hostSite() {
  const host = await serve(fileURLToPath(new URL("../build/site", import.meta.url)), { path: "/school/tallystick/" });
  process.env.TALLYSTICK_URL = host.url;
  return host.close;
}
