// What the browser tests share. They find things as a screen reader does: by role and name.
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Fails a test whose page throws, breaks its security policy, or asks anything of another origin. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const complaints = await watch(context);
    await use(context);
    expect(complaints).toEqual([]);
  },
});

/** The addresses that the page has asked to open in a new tab. */
export const tabsOpened = (page) => page.evaluate(() => window.tabsOpened);

export async function watch(context) {
  // A tab that really opened would start to go to a school's form.
  await context.addInitScript(() => {
    window.tabsOpened = [];
    window.open = (address) => void window.tabsOpened.push(address);
  });
  const complaints = [];
  context.on("weberror", (error) => complaints.push(String(error.error().stack)));
  context.on("console", (message) => {
    if (/Content Security Policy/.test(message.text())) complaints.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/.test(request.url())) complaints.push(request.url());
  });
  return complaints;
}

export const sizes = [
  { width: 1366, height: 650 },
  { width: 800, height: 1280 },
  { width: 390, height: 844 },
  { width: 300, height: 300 },
];

export const words = (page, text) => page.getByText(text, { exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const box = (page, name) => page.getByRole("textbox", { name, exact: true });
export const radio = (page, name) => page.getByRole("radio", { name, exact: true });

export const frames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Whether a link's fragment opens a screen of the second program. */
export const needsSecondProgram = (fragment) =>
  /^(teacher|family|minute|sticks|high-total|race|target|check|progress|garden|shop|paper|skills)|[?&](skill|ask)=/.test(
    fragment,
  );

/** In any language: what stands in for the desk or a game meanwhile has no control. */
export const deskHasLoaded = (page) => page.locator("main :is(.control, .box)").first().waitFor();

/** Until then a stand-in shows the screen. */
export const canvasHasDrawn = (page) => page.locator("#stand-in[hidden]").waitFor({ state: "attached" });

/** Holds these files back, and gives the function that lets them come. */
export async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** Keeps WebGL from the page, until `sessionStorage.webGl` is set. */
export const withoutWebGl = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes("webgl") && !sessionStorage.webGl ? null : getContext.call(this, kind, ...rest);
    };
  });

/** A new canvas takes over, and everything is drawn afresh. */
export async function loseContext(page) {
  await page.evaluate(() => {
    const canvas = document.querySelector("canvas");
    canvas.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
    return new Promise((resolve) => canvas.addEventListener("webglcontextlost", () => resolve()));
  });
  await frames(page);
}

/** Opens a link, in the open page if there is one, and waits for its screen. */
export async function open(page, fragment = "") {
  await page.goto(`./#${fragment}`);
  await expect(page.getByRole("banner")).toBeVisible();
  if (needsSecondProgram(fragment)) await deskHasLoaded(page);
  await canvasHasDrawn(page);
  await frames(page);
}

const verbs = { plus: (a, b) => a + b, minus: (a, b) => a - b, times: (a, b) => a * b, "divided by": (a, b) => a / b };

/** The waiting question, and its answer as worked out here. */
export async function question(page) {
  const text = await page.getByText(/^How much is/).textContent();
  const [, left, verb, right] = text.match(/^How much is (\d+) (.+) (\d+)\?$/);
  return { text, left: Number(left), verb, right: Number(right), answer: verbs[verb](Number(left), Number(right)) };
}

export async function respond(page, response) {
  await page.keyboard.type(`${response}\n`);
}

export async function answerRightly(page, count = 1) {
  for (let i = 0; i < count; i++) await respond(page, (await question(page)).answer);
}

export async function addPupil(page, name) {
  await open(page, "pupils");
  await box(page, "Pupil's name").fill(name);
  await button(page, "Add pupil").click();
  await expect(box(page, "Pupil's name")).toHaveValue("");
}

/** Presses Tab until the control has the focus. */
export async function tabTo(page, control) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab never reached the control");
}

/** What is off the page, cut short, too small to tap, or on top of something else. */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const faults = [];
    const name = (element) => element.ariaLabel || element.textContent;
    const leaves = [...document.querySelectorAll("#mirror :not(.group)")]
      .filter((element) => element.children.length === 0 && name(element))
      .map((element) => ({ element, rect: element.getBoundingClientRect() }));
    const { clientWidth, scrollWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.push("the page scrolls sideways");
    const foot = document.getElementById("page").getBoundingClientRect().bottom;
    for (const [index, { element, rect }] of leaves.entries()) {
      if (rect.left < 0 || rect.right > clientWidth || rect.bottom > foot)
        faults.push(`off the page: ${name(element)}`);
      if (element.matches("[title]")) faults.push(`cut short: ${name(element)}`);
      // The space above and below a line may reach outside, but never another line.
      const overflows =
        element.scrollHeight > element.clientHeight + 9 || element.scrollWidth > element.clientWidth + 1;
      if (element.matches(".words") && overflows) faults.push(`too big for its place in the mirror: ${name(element)}`);
      const isTarget = element.matches(".control:not([role=gridcell]), .box:not(.square)");
      if (isTarget && Math.min(rect.width, rect.height) < 44) faults.push(`under 44 px: ${name(element)}`);
      for (const { element: other, rect: its } of leaves.slice(0, index)) {
        const across = Math.min(rect.right, its.right) - Math.max(rect.left, its.left);
        const down = Math.min(rect.bottom, its.bottom) - Math.max(rect.top, its.top);
        if (across > 0 && down > 0) faults.push(`${name(element)} overlaps ${name(other)}`);
      }
    }
    return faults;
  });
}

export async function axeFaults(page) {
  // Otherwise it opens a second page for each run, and describes every element that passed.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Checks the screen as it stands with axe-core, and at each of the four sizes. */
export async function expectSound(page, label) {
  expect(await axeFaults(page), label).toEqual([]);
  await expectFits(page, label);
}

async function resize(page, size) {
  await page.setViewportSize(size);
  // On a busy machine the page hears of it some frames later.
  await expect.poll(() => page.evaluate(() => [innerWidth, innerHeight])).toEqual([size.width, size.height]);
  await frames(page);
}

/** Checks the layout at each of the four sizes. With SCREENSHOTS=FOLDER it keeps a picture of each. */
export async function expectFits(page, label, otherFaults = async () => []) {
  const original = page.viewportSize();
  for (const size of sizes) {
    await resize(page, size);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${label}-${size.width}.png` });
    }
    // On a busy machine the layout for the new size can come later still. A fault that lasts is a real one.
    const deadline = Date.now() + 2000;
    while ((await layoutFaults(page)).length > 0 && Date.now() < deadline) await frames(page);
    const faults = [...(await layoutFaults(page)), ...(await otherFaults(page))];
    expect.soft(faults, `${label} at ${size.width}×${size.height}`).toEqual([]);
  }
  await resize(page, original);
}

/** The current pupil's whole record, as My progress counts it. */
export async function expectAnswered(page, count) {
  await open(page, "progress");
  await expect(words(page, `Answered: ${count}`)).toBeVisible();
}

/** Puts a speech engine with these voices in the place of the browser's. */
export function giveVoices(page, voices) {
  return page.addInitScript((list) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => list;
    speechSynthesis.speak = ({ text, voice, lang }) => window.spoken.push({ text, voice: voice.name, lang });
  }, voices);
}

export const spoken = (page) => page.evaluate(() => window.spoken);

/** From here the page's time moves only when the test moves it. */
export async function holdTime(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
}
