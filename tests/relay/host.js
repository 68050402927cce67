// Runs the relay under the real workerd, as `scripts/run --relay` does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const top = resolve(import.meta.dirname, "../..");
export const builtRelay = resolve(process.env.TALLYSTICK_RELAY ?? join(top, "build/relay"));

const cleanUps = [];
process.on("exit", () => {
  for (const cleanUp of cleanUps.reverse()) cleanUp();
});

/** It is removed when the process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tallystick relay "));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Await `kill()` and `restart()`. The latter kills first if need be, and keeps the port and the data. */
export async function startRelay({ data = temporaryFolder(), port = 0, folder = builtRelay, schoolKey = "" } = {}) {
  let child, closed;
  const relay = {
    data,
    port,
    /** All that it has printed. */
    output: "",
    async kill() {
      child?.kill("SIGKILL");
      await closed;
    },
    async restart() {
      await relay.kill();
      const env = { ...process.env, RELAY_DATA: data, PORT: relay.port, SCHOOL_KEY: schoolKey };
      child = spawn(join(top, "scripts/lib/serve-relay.sh"), [folder], { env, stdio: ["ignore", "pipe", "pipe"] });
      closed = once(child, "close");
      const from = relay.output.length;
      const [, url, key] = await new Promise((started, failed) => {
        for (const stream of [child.stdout, child.stderr])
          stream.on("data", (text) => {
            relay.output += text;
            const lines = relay.output.slice(from).match(/is at (\S+).*\nSchool key: (.*)\n/);
            if (lines) started(lines);
          });
        closed.then(() => failed(new Error(`The relay did not start:\n${relay.output}`)), failed);
      });
      if (relay.url && relay.url !== url) throw new Error(`Another program took port ${relay.port}`);
      Object.assign(relay, { url, schoolKey: key, port: Number(new URL(url).port), pid: child.pid });
    },
  };
  cleanUps.push(() => child.kill("SIGKILL"));
  await relay.restart();
  return relay;
}
