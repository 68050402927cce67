// Usage: node tidy.mjs STAMP_FOLDER EMSCRIPTEN_SYSROOT, with the files on standard input.
// Runs clang-tidy on each file that it has not found clean before, with the same settings, flags and headers.
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";

const [stamps, sysroot] = process.argv.slice(2);
const tidy = "clang-tidy-22";
const settings = execFileSync(tidy, ["--version"], { encoding: "utf8" }) + readFileSync(".clang-tidy", "utf8");
const webFlags = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`, `-isystem${sysroot}/include/compat`];

/** @param {string | Buffer} content */
const hash = (content) => createHash("sha256").update(content).digest("hex");

/** @type {Record<string, string>} */
const hashes = {};

/** @param {string} path */
function hashOfFile(path) {
  hashes[path] ??= existsSync(path) ? hash(readFileSync(path)) : "";
  return hashes[path];
}

/** @type {(folder: string) => {file: string, directory: string, command: string}[]} */
const commandsOf = (folder) => JSON.parse(readFileSync(`${folder}/compile_commands.json`, "utf8"));

const nativeCommands = commandsOf("build/tidy");
const webCommands = commandsOf("build/tidy-web");

/** @param {string} file */
function commandFor(file) {
  const [native, web] = [nativeCommands, webCommands].map((list) => list.find((each) => each.file === resolve(file)));
  if (native) return { directory: native.directory, flags: flagsOf(native.command) };
  if (!web) throw new Error(`No build compiles ${file}.`);
  // Its precompiled header is another compiler's.
  const flags = flagsOf(web.command.replace(/-Xclang -include(-pch)? -Xclang ("[^"]*"|\S+)/g, ""));
  return { directory: web.directory, flags: [...flags, ...webFlags] };
}

/** @param {string} command As a shell would take it. */
function flagsOf(command) {
  const words = command.match(/(\\.|"(\\.|[^"])*"|\S)+/g) ?? [];
  // The compiler comes first, and `-o OBJECT -c SOURCE` last.
  return words.slice(1, -4).map((word) => word.replace(/\\(.)|"/g, "$1"));
}

/** @param {string} file */
async function check(file) {
  const command = commandFor(file);
  // Paths are relative, so that checkouts share their stamps.
  const stamp = `${stamps}/${hash([settings, hashOfFile(file), file, command.flags].join().replaceAll(resolve(), ""))}`;
  /** @type {[string, string][]} */
  const cleanWith = existsSync(stamp) ? JSON.parse(readFileSync(stamp, "utf8")) : [[file, ""]];
  if (cleanWith.every(([path, content]) => hashOfFile(path) === content)) return;

  const listing = `${stamp}.${process.pid}`;
  const options = ["--quiet", resolve(file), "--", ...command.flags, `-Wp,-MD,${listing}`];
  try {
    await promisify(execFile)(tidy, options, { cwd: command.directory, maxBuffer: 1e8 });
    const inputs = (readFileSync(listing, "utf8").match(/(\\ |[^\s\\])+/g) ?? [])
      .filter((path, index) => index > 0 && !path.includes("cmake_pch"))
      .map((path) => resolve(command.directory, path.replaceAll("\\ ", " ")).replace(`${resolve()}/`, ""));
    writeFileSync(stamp, JSON.stringify(inputs.map((path) => [path, hashOfFile(path)])));
    console.log(`clean: ${file}`);
  } finally {
    rmSync(listing, { force: true });
  }
}

mkdirSync(stamps, { recursive: true });
const files = readFileSync(0, "utf8").split("\n").filter(Boolean);
// What the project's files are now, should one be edited while clang-tidy reads it.
for (const path of execFileSync("git", ["ls-files", "-co", "--exclude-standard", "*.h", "*.cpp"], {
  encoding: "utf8",
}).split("\n"))
  hashOfFile(path);
const waiting = files.values();
let faulty = 0;
await Promise.all(
  Array.from({ length: Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) }, async () => {
    for (const file of waiting) {
      await check(file).catch((error) => {
        console.log(error.stdout || error.message);
        faulty++;
      });
    }
  }),
);
console.log(`${files.length - faulty} of ${files.length} files are clean`);
if (faulty > 0) process.exitCode = 1;
