// What shows before the programs have arrived, and where they never can.
import {
  axeFaults,
  box,
  button,
  canvasHasDrawn,
  expect,
  frames,
  link,
  radio,
  respond,
  sizes,
  test,
  words,
} from "../support.js";

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

/** Holds these files back, and gives the way to let them come. */
async function holdBack(page, files) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

/** The share of the pixels that plainly differ. */
const difference = (page, one, other) =>
  page.evaluate(
    async (pngs) => {
      const [a, b] = await Promise.all(
        pngs.map(async (png) => {
          const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      return a.filter((value, i) => i % 4 === 1 && Math.abs(value - b[i]) > 100).length / (a.length / 4);
    },
    [one, other].map((png) => png.toString("base64")),
  );

test("the first question is seen and answered before the canvas comes, which then changes almost nothing", async ({
  page,
}) => {
  await page.route("**/illustrations-*", (route) => route.abort());
  const release = await holdBack(page, "**/canvas-*.wasm");
  await page.goto("./#practice?problems=6x7,88x8");
  await expect(box(page, "Your answer")).toBeFocused();
  await respond(page, 42);
  await page.keyboard.type("70");
  await expect(words(page, "Very good!")).toBeVisible();
  await frames(page);
  const before = await page.screenshot({ path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/stand-in.png` });
  release();
  await canvasHasDrawn(page);
  await frames(page);
  expect(await difference(page, before, await page.screenshot())).toBeLessThan(0.004);
  await expect(box(page, "Your answer")).toHaveValue("70");
});

for (const [index, size] of sizes.slice(0, 3).entries()) {
  const [locale, practice, colorScheme] = [
    ["en-US", "Practice", "light"],
    ["es-MX", "Práctica", "dark"],
    ["fr-FR", "Exercices", "light"],
  ][index];
  test.describe(`${locale} at ${size.width}`, () => {
    test.use({ locale, colorScheme, viewport: size });
    test("Home is there before the program, and its links stay where they were", async ({ page }) => {
      const release = await holdBack(page, "**/pupil-*.wasm");
      await page.goto("./", { waitUntil: "commit" });
      const early = await link(page, practice).boundingBox();
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/early-home-${size.width}.png` });
      release();
      await expect(page.getByRole("banner")).toBeVisible();
      const final = await link(page, practice).boundingBox();
      for (const edge of ["x", "y", "width", "height"]) expect(Math.abs(final[edge] - early[edge])).toBeLessThan(2);
    });
  });
}

test("a link followed or a button pressed before the program has come is kept", async ({ page }) => {
  let release = await holdBack(page, "**/pupil-*.wasm");
  await page.goto("./", { waitUntil: "commit" });
  await link(page, "Practice").waitFor();
  expect(await axeFaults(page)).toEqual([]);
  await link(page, "Practice").click();
  await expect(words(page, "Loading…")).toBeVisible();
  release();
  await expect(box(page, "Your answer")).toBeFocused();

  release = await holdBack(page, "**/pupil-*.wasm");
  await page.goto("./", { waitUntil: "commit" });
  await button(page, "Settings").click();
  release();
  await expect(radio(page, "Español")).toBeVisible();
});

const mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)";
const chrome = (version) =>
  `Mozilla/5.0 (X11; CrOS x86_64 13816.82.0) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${version}.0.4430.218 Safari/537.36`;
const agents = [
  [90, 91, chrome],
  [90, 91, (version) => `Mozilla/5.0 (X11; Linux x86_64; rv:${version}.0) Gecko/20100101 Firefox/${version}.0`],
  [14, 15, (version) => `${mac} Version/${version}.1 Safari/605.1.15`],
  [
    14,
    15,
    (version) =>
      `Mozilla/5.0 (iPad; CPU OS ${version}_8 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) CriOS/120.0 Mobile/15E148 Safari/604.1`,
  ],
];

test("a browser under the floor is named as the cause, and one on it runs", async ({ browser, baseURL }) => {
  for (const [under, floor, agent] of agents) {
    for (const version of [under, floor]) {
      const page = await browser.newPage({ userAgent: agent(version), locale: "en-US" });
      await page.goto(`${baseURL}#practice`);
      await expect(
        version === floor ? box(page, "Your answer") : page.getByText("This browser is too old"),
      ).toBeVisible();
      await expect(words(page, "Loading…")).toBeHidden();
      await page.close();
    }
  }
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });
  test("so is one with no WebAssembly, and it is offered no link", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("./");
    await expect(page.getByRole("alert")).toHaveText(/^Ce navigateur est trop ancien/);
    await expect(page.getByRole("link")).toHaveCount(0);
  });
});
