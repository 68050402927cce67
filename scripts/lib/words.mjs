// The parts of scripts/words that gettext lacks. Usage: node words.mjs notices | tidy <POT | british <PO | check NAME <MO
import { readFileSync } from "node:fs";
import { buffer, text } from "node:stream/consumers";
import { pageNotices, readCatalogue } from "./catalogue.mjs";

/** @param {string} message */
const placeholders = (message) => [...new Set(message.match(/\{[^{}]*\}|[{}]/g))].sort().join(" ") || "no placeholder";

/**
 * xgettext takes `{0}% right` for C's format, and has no flag of its own for braces in C++ before version 0.22.
 * Python's braces are the same as ours, and every translator's tool checks them.
 * @param {string} template
 */
function tidy(template) {
  const [header = "", ...entries] = template.trim().split("\n\n");
  const flagged = entries.map((entry) =>
    entry
      .replace(/^#,.*\n/m, "")
      .replace("#: standard input", "#: web/index.html")
      .replace(/^(?=msgid .*\{\d\})/m, "#, python-brace-format\n"),
  );
  return [header.replace(/^(# .*|#|"POT-Creation-Date.*)\n/gm, ""), ...flagged].join("\n\n");
}

function fontRanges() {
  const font = readFileSync(new URL("../../third_party/font.cmake", import.meta.url), "utf8");
  const list = font.match(/set\(characters (.*)\)/)?.[1];
  if (!list) throw new Error("third_party/font.cmake lists no characters");
  return list.split(",").map((range) => range.split("-").map((hex) => Number.parseInt(hex, 16)));
}

/** @param {Buffer} file */
function* faults(file) {
  const ranges = fontRanges();
  for (const { english, translated } of readCatalogue(file)) {
    const key = english.at(-1) ?? "";
    // Of the header, only the language's name is ever shown.
    for (const form of key ? translated : [translated[0]?.match(/^Language-Team: (.*)/m)?.[1] ?? ""]) {
      if (!form) yield key ? `a plural form of "${key}" is missing` : "Language-Team must give the language's name";
      else if (placeholders(form) !== placeholders(key))
        yield `"${form}" has ${placeholders(form)}, but "${key}" has ${placeholders(key)}`;
      for (const character of new Set(form)) {
        const code = character.codePointAt(0) ?? 0;
        if (!ranges.some(([first = 0, last = first]) => code >= first && code <= last))
          yield `third_party/font.cmake lacks "${character}" (${code.toString(16).toUpperCase()}), in "${form}"`;
      }
    }
  }
}

// What must not be left in the American English.
const british =
  /£|\b(pupil|practis|colour|licence|maths\b|(centi|kilo)?metre|litre|neighbour|centre|favourite|grey|per cent|(un)?tick(ed)?\b)/i;

const [command, name] = process.argv.slice(2);
if (command === "notices") {
  for (const { english } of pageNotices()) console.log(`words(${JSON.stringify(english)})`);
} else if (command === "tidy") {
  console.log(tidy(await text(process.stdin)));
} else if (command === "british") {
  for (const line of (await text(process.stdin)).split("\n")) {
    if (!line.startsWith("msgstr") || !british.test(line)) continue;
    console.error(`en-US.po needs an entry for ${line.replace(/^\S+ /, "")}`);
    process.exitCode = 1;
  }
} else {
  // It is empty where msgfmt has refused the catalogue, and said why.
  const file = await buffer(process.stdin);
  for (const fault of file.length > 0 ? faults(file) : ["it does not compile"]) {
    console.error(`${name}: ${fault}`);
    process.exitCode = 1;
  }
}
