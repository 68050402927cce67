// Runs the native program under X, presses real keys, and reads its screen from --transcript.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const program = process.env.TALLYSTICK_PROGRAM;
export const run = promisify(execFile);

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tallystick-"));
  // Not after the test, since its program may still be writing there.
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function launch(context, folder, ...options) {
  // The graphics drivers take long to load.
  const env = {
    ...process.env,
    SDL_RENDER_DRIVER: "software",
    SDL_FRAMEBUFFER_ACCELERATION: "0",
    LANG: "C.UTF-8",
    LSAN_OPTIONS: `print_suppressions=0:suppressions=${join(import.meta.dirname, "system-leaks.txt")}`,
  };
  const child = spawn(program, ["--transcript", "--places", "--data-dir", folder, ...options], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  context.after(() => child.kill("SIGKILL"));
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
  });

  const app = {
    /** The lines of the last whole screen. */
    screen: () => (output.split("\n\n").at(-2) ?? "").split("\n"),
    async see(wanted) {
      for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(20)) {
        const line = app.screen().find((text) => (wanted instanceof RegExp ? wanted.test(text) : text === wanted));
        if (line !== undefined) return line;
        if (child.exitCode !== null || child.signalCode !== null) break;
      }
      throw new Error(`${wanted} never showed. The screen has:\n${app.screen().join("\n")}`);
    },
    type: (text, delay = 12) => run("xdotool", ["type", "--delay", String(delay), "--", text.replaceAll("\n", "\r")]),
    keys: (...keys) => run("xdotool", ["key", "--delay", "150", ...keys]),
    xdotool: (...words) => run("xdotool", words),
    async click(name) {
      const [, x, y] = (await app.see(new RegExp(`^@at \\d+ \\d+ ${name}$`))).split(" ");
      // SDL takes a jump of the pointer for no movement, so the last step is a real one.
      await app.xdotool("mousemove", "--window", app.window, String(x - 5), y, "mousemove_relative", "5", "0");
      await app.see(`@pointer ${x} ${y}`);
      await app.xdotool("click", "1");
    },
    /** Gives the exit status. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await closed)[0];
    },
  };
  await app.see(/./);
  const { stdout } = await run("xdotool", ["search", "--sync", "--onlyvisible", "--name", "Tallystick"]);
  app.window = stdout.trim().split("\n").at(-1);
  await run("xdotool", ["windowfocus", "--sync", app.window]);
  await app.see("@ready");
  return app;
}
