// The page as a whole: loading, drawing, and what the system asks for.
import {
  answerRightly,
  box,
  button,
  expect,
  expectSound,
  frames,
  holdBack,
  link,
  loseContext,
  open,
  radio,
  test,
  withoutWebGl,
  words,
} from "../support.js";

test.use({ serviceWorkers: "block" });

/** Looks at the screen itself, as the mirror can be right while the picture is wrong. */
async function pixels(page, locator) {
  const png = await page.screenshot({ clip: await locator.boundingBox() });
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const greens = data.filter((_, index) => index % 4 === 1);
      const share = (low, high) => greens.filter((green) => green >= low && green <= high).length / greens.length;
      return { dark: share(0, 60), between: share(61, 235), light: share(236, 255) };
    },
    [...png],
  );
}

async function expectProblemDrawn(page) {
  await expect
    .poll(async () => (await pixels(page, page.getByRole("img", { name: "88 × 8" }))).dark)
    .toBeGreaterThan(0.02);
  expect((await pixels(page, page.getByRole("img", { name: "88 × 8" }))).light).toBeGreaterThan(0.8);
}

test("it says that it is loading, and then the link's screen comes first", async ({ page }) => {
  const release = await holdBack(page, "**/*.wasm");
  await page.goto("./#practice", { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText("Loading…");
  await expect(page.getByRole("button")).toHaveCount(0);
  release();
  await expect(box(page, "Your answer")).toBeFocused();
  await expect(words(page, "Loading…")).toBeHidden();
});

for (const file of ["*.wasm", "tallystick-*.js", "*.ttf"]) {
  test(`it says so when ${file} does not arrive`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await expect(words(page, "Loading…")).toBeHidden();
  });
}

test("it draws without WebGL", async ({ page }) => {
  await withoutWebGl(page);
  await page.goto("./#practice?problems=1x1,88x8");
  await answerRightly(page);
  await expectProblemDrawn(page);
});

test("it survives lost WebGL contexts, with the work on the screen kept", async ({ page }) => {
  await open(page, "practice?problems=1x1,88x8");
  await answerRightly(page);
  await page.keyboard.type("70");
  for (let losses = 0; losses < 2; losses++) {
    await loseContext(page);
    await expectProblemDrawn(page);
  }
  await page.keyboard.type("4\n");
  await expect(words(page, "Correct: 2")).toBeVisible();
});

test("while idle it asks for no frame and sets no timer", async ({ page }) => {
  await page.addInitScript(() => {
    window.wakings = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const original = window[name];
      window[name] = (callback, ...rest) =>
        original(
          (...values) => {
            window.wakings++;
            callback(...values);
          },
          ...rest,
        );
    }
  });
  await open(page, "practice");
  await answerRightly(page);
  const wakingsIn = async (milliseconds) => {
    const before = await page.evaluate(() => window.wakings);
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    return (await page.evaluate(() => window.wakings)) - before;
  };
  await expect.poll(() => wakingsIn(1500)).toBe(0);

  await open(page, "check?seconds=60&clock=0");
  await button(page, "Start").click();
  await expect.poll(() => wakingsIn(1500)).toBe(0);
  expect(await wakingsIn(2000)).toBe(0);
});

for (const deviceScaleFactor of [1, 1.25, 2]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("the canvas has one pixel for each of the screen's, and edges are sharp", async ({ page }) => {
      // The companion leans into the problem's box, and its fur would count as blur.
      await page.route("**/illustrations-*", (route) => route.abort());
      await open(page, "practice?problems=8x8");
      const { width, shown } = await page
        .locator("canvas")
        .evaluate((canvas) => ({ width: canvas.width, shown: canvas.getBoundingClientRect().width }));
      expect(width).toBeCloseTo(shown * deviceScaleFactor, 1);
      const { dark, between } = await pixels(page, page.getByRole("img", { name: "8 × 8" }));
      expect(between / dark).toBeLessThan(0.6);
    });
  });
}

test("the theme follows the system unless it is set", async ({ page }) => {
  const pageColour = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  await open(page);
  await expectSound(page, "home");
  const light = await pageColour();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await pixels(page, link(page, "Teacher"))).dark).toBeGreaterThan(0.8);
  await page.emulateMedia({ contrast: "more" });
  await expect.poll(pageColour).toBe("rgb(0, 0, 0)");
  await button(page, "Language and colours").click();
  await expectSound(page, "home-settings");
  await radio(page, "Light").click();
  await page.reload();
  await button(page, "Language and colours").click();
  await expect(radio(page, "Light")).toBeChecked();
  expect(await pageColour()).toBe(light);
});

test("in a frame it plays, and offers to open in its own tab", async ({ page, baseURL, context }) => {
  await page.route("**/lesson.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<iframe width="300" height="300" src="${baseURL}#practice?problems=6x7"></iframe>`,
    }),
  );
  await page.goto("/lesson.html");
  const frame = page.frameLocator("iframe");
  await expect(box(frame, "Your answer")).toHaveAttribute("inputmode", "numeric");
  await box(frame, "Your answer").click();
  await page.keyboard.type("42\n");
  await expect(words(frame, "Very good!")).toBeVisible();
  const [tab] = await Promise.all([context.waitForEvent("page"), link(frame, "Open in its own tab").click()]);
  await expect(words(tab, "How much is 6 times 7?")).toBeVisible();
});

test("in a frame that blocks files, Hand in claims no save, and its code reaches the desk", async ({
  page,
  baseURL,
}) => {
  const source = `${baseURL}#practice?problems=6x7&goal=1&id=framed`;
  await page.route("**/lesson.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<iframe width="900" height="600" sandbox="allow-scripts allow-same-origin" src="${source}"></iframe>`,
    }),
  );
  await page.goto("/lesson.html");
  const frame = page.frameLocator("iframe");
  await button(frame, "Start").click();
  await box(frame, "Your answer").fill("42");
  await page.keyboard.press("Enter");
  await button(frame, "Hand in").click();
  await expect(frame.getByText(/If no file was saved, copy this code/)).toBeVisible();
  await expect(frame.getByText(/is saved/)).toHaveCount(0);
  const code = await box(frame, "Hand-in code").inputValue();
  await open(page, "teacher");
  await box(page, "Hand-in codes").fill(code);
  await button(page, "Read codes").click();
  await expect(page.getByText(/^Whose work is this/)).toBeVisible();
});

test("the licence notices come with the site", async ({ page, request, baseURL }) => {
  await open(page);
  await button(page, "Language and colours").click();
  const notices = await (
    await request.get(new URL(await link(page, "Licences").getAttribute("href"), baseURL).href)
  ).text();
  for (const name of ["Dear ImGui", "SDL", "Comic Relief", "Microsoft", "yyjson", "Emscripten"])
    expect(notices).toContain(name);
});

test.describe(() => {
  test.use({ deviceScaleFactor: 1.25, reducedMotion: "reduce" });

  test("drawing only what changed leaves the same picture as drawing it all", async ({ page }) => {
    await open(page);
    await open(page, "practice?problems=7x8,503-127");
    await page.keyboard.type("48\n1\n56\n476\n1\n2\n376\n4 2\n56\n", { delay: 60 });
    await frames(page);
    const piecemeal = await page.screenshot();
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await frames(page);
      await frames(page);
    }
    expect((await page.screenshot()).equals(piecemeal)).toBe(true);
  });
});

for (const [system, theme, colour] of [
  ["light", "Dark", "rgb(26, 32, 56)"],
  ["light", "High contrast", "rgb(0, 0, 0)"],
  ["dark", "Light", "rgb(214, 239, 255)"],
]) {
  test(`the loading notice keeps the chosen colours: ${theme} on a ${system} system`, async ({ page }) => {
    await page.emulateMedia({ colorScheme: system });
    await open(page);
    await button(page, "Language and colours").click();
    await page.getByRole("radio", { name: theme, exact: true }).click();
    await expect(page.locator("html")).toHaveCSS("background-color", colour);
    const ink = await page.locator("html").evaluate((root) => getComputedStyle(root).color);
    await open(page, "practice");
    await page.route("**/*.wasm", () => {});
    await page.reload({ waitUntil: "commit" });
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(page.locator("html")).toHaveCSS("background-color", colour);
    await expect(page.getByText("Loading…")).toHaveCSS("color", ink);
  });
}
