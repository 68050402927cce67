import assert from "node:assert/strict";
import { test } from "node:test";
import seeded from "../fixtures/seeded-questions.js";
import { launch, program, run, temporaryFolder } from "./support.js";

test("--help and --version answer, and a mistake is named", async () => {
  assert.match((await run(program, ["--help"])).stdout, /--data-dir/);
  assert.match((await run(program, ["--version"])).stdout, /^Tallystick \d+\.\d+\.\d+\n$/);
  await assert.rejects(run(program, ["--colour"]), { code: 2, stderr: /Unknown option: --colour/ });
  await assert.rejects(run(program, ["--size", "big"]), { code: 2, stderr: /'big'/ });
});

test("Practice takes fast typing in order, and a held Enter once", async (context) => {
  const app = await launch(context, temporaryFolder(), "#practice?problems=6x7,435+146");
  await app.type("41\n");
  await app.see("No. Please try again.");
  // Any faster, and SDL would take a second Enter for the first one's repeat.
  await app.type("42\n581\n".repeat(20), 6);
  await app.see("Correct: 40");
  await app.type("42");
  // Held for long enough to repeat.
  await app.xdotool("keydown", "Return", "sleep", "1.2", "keyup", "Return");
  await app.see("Correct: 41");
  await app.see("Very good!");
  await app.see("Incorrect: 1");
  assert.equal(await app.stop(), 0);
});

test("the working grid takes fast typing, arrows and Backspace", async (context) => {
  const app = await launch(context, temporaryFolder(), "practice?columns=1&problems=386x47");
  await app.type("29");
  await app.see("tens of row 1 = 9");
  // All at once, as they come to a window that is busy.
  await app.xdotool("key", "--delay", "0", "BackSpace", "Up", "4");
  await app.see("carry to the tens, for row 1 = 4");
  await app.type("0720445124181\n");
  await app.see("Correct: 1");
});

test("a check's time runs out in a window that nobody touches", async (context) => {
  const app = await launch(context, temporaryFolder(), "check?seconds=1&pause=off");
  await app.see("Start");
  await app.keys("Return");
  await app.see("Next");
  await app.see("Warm-up 2 of 3");
  assert.equal(await app.stop(), 0);
});

test("the keypad and the keyboard type into the same box", async (context) => {
  const app = await launch(context, temporaryFolder(), "--size", "1366x650", "practice?problems=41x3");
  await app.click("1");
  await app.see("Your answer = 1");
  await app.see("@typing");
  await app.type("23\n");
  await app.see("Correct: 1");
});

test("a mark on a line is moved by the arrow keys, and by the pointer", async (context) => {
  const app = await launch(context, temporaryFolder(), "practice?skill=line&stage=3&seed=1");
  const wanted = Number((await app.see(/^Put your mark at/)).match(/\d+/)[0]);
  await app.click("Your mark");
  await app.see("Your mark = 25/50");
  const steps = Math.round(wanted / 2) - 25;
  await app.keys(...Array(Math.abs(steps)).fill(steps < 0 ? "Left" : "Right"), "Return");
  await app.see("Correct: 1");
});

test("a seed gives the questions that the browser asks", async (context) => {
  const app = await launch(context, temporaryFolder(), "--debug", seeded.link);
  for (const [index, text] of seeded.questions.entries()) {
    await app.see(text);
    await app.type(`${seeded.answers[index]}\n`);
  }
  assert.equal(await app.stop(), 0);
});

test("Pick-Up Sticks is played to its end", async (context) => {
  const app = await launch(context, temporaryFolder(), "sticks?start=10&opponent=perfect");
  await app.type("6\n");
  await app.see("You can take from 1 to 5.");
  for (let left = 10; left > 1; ) {
    await app.type(`${left - (2 ** Math.floor(Math.log2(left)) - 1)}\n`);
    left = Number((await app.see(new RegExp(`^Sticks left: (?!${left}$)`))).split(": ")[1]);
  }
  await app.see("You won");
  assert.equal(await app.stop(), 0);
});

test("High Total is reached from Home and played by keyboard", async (context) => {
  const app = await launch(context, temporaryFolder());
  await app.keys(...Array(12).fill("Tab"), "Return");
  await app.see("Roll");
  await app.see("@ready");
  await app.keys("Return");
  await app.see(/^Player 2: \d+ \+ \d+ = \d+$/);
  await app.see(/^(Player \d won|Tie)$/);
  assert.equal(await app.stop(), 0);
});

test("a session in space has its legs, and opens Make the Target", async (context) => {
  const app = await launch(context, temporaryFolder(), "--size", "1366x650", "trainer?path=1&skills=0&seed=1");
  await app.click("Space");
  await app.see("The Moon");
  await app.click("Start");
  const verbs = { plus: (a, b) => a + b, minus: (a, b) => a - b, times: (a, b) => a * b, divided: (a, b) => a / b };
  let hasArrived = false;
  for (;;) {
    const asked = await app.see(/^(How much is|Type \d+$|Done for today)/);
    if (asked === "Done for today") break;
    const [, left, verb, right] = asked.match(/(\d+) (\w+) (?:by )?(\d+)/) ?? [];
    const response = verb ? verbs[verb](Number(left), Number(right)) : asked.slice(5);
    await app.see("@typing");
    await app.type(String(response));
    await app.see(`Your answer = ${response}`);
    await app.type("\n");
    await app.see(/^(Your answer( = )?|Done for today)$/);
    hasArrived ||= app.screen().includes("One more stop to go!");
  }
  assert.ok(hasArrived);
  await app.click("Play Make the Target");
  await app.click("Start");
  await app.see(/^Make \d+$/);
  await app.see("Pick a card.");
  assert.equal(await app.stop(), 0);
});
