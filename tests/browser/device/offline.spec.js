import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "../../../scripts/lib/server.mjs";
import { answerRightly, box, button, expect, expectSound, link, open, question, test, words } from "../support.js";

const site = fileURLToPath(new URL("../../../build/site", import.meta.url));

/** Copies the site as another build of it: other file names, and a mark on its page. */
function copyAsBuild(folder, mark) {
  rmSync(folder, { recursive: true, force: true });
  cpSync(site, folder, { recursive: true });
  const script = readdirSync(folder).find((name) => /^tallystick-.*\.js$/.test(name));
  const renamed = `tallystick-${mark.repeat(10)}.js`;
  renameSync(join(folder, script), join(folder, renamed));
  for (const name of ["index.html", "service-worker.js"]) {
    const text = readFileSync(join(folder, name), "utf8")
      .replaceAll(script, renamed)
      .replace(/(build"?: ?")/, `$1${mark}`)
      .replace("<body>", `<body data-build="${mark}">`);
    writeFileSync(join(folder, name), text);
  }
  return renamed;
}

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Gives the state in which the new worker ends. */
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });

test("after one visit it opens with no network, and can be installed", async ({ page, context }) => {
  const host = await serve(site);
  await page.goto(`${host.url}#practice`);
  await installed(page);
  await answerRightly(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito")).toEqual([]);
  await host.close();
  await page.close();

  const tomorrow = await context.newPage();
  await tomorrow.goto(`${host.url}index.html?from=lesson#progress`);
  await expect(words(tomorrow, "Answered: 1")).toBeVisible();
  await link(tomorrow, "Home").click();
  await link(tomorrow, "Teacher").click();
  await expect(box(tomorrow, "Class list")).toBeVisible();
  await tomorrow.reload();
  await expect(box(tomorrow, "Class list")).toBeVisible();
});

test("offline use survives a host that serves no folder and no unknown type, and the desk says when it is ready", async ({
  page,
}) => {
  const host = await serve(site, { refuses: /(\/|\.mo|\.webmanifest|\.svg)$/ });
  await page.goto(`${host.url}index.html#teacher`);
  await expect(words(page, "This device is ready to work offline.")).toBeVisible();
  await host.close();
  await page.reload();
  await expect(words(page, "This device is ready to work offline.")).toBeVisible();
  await page.goto(`${host.url}index.html#practice?problems=6x7&lang=es`);
  await expect(words(page, "¿Cuánto es 6 por 7?")).toBeVisible();
});

test("the desk does not say that it is ready offline where a file of the program is missing", async ({ page }) => {
  const host = await serve(site, { refuses: /pupil-.*\.wasm$/ });
  await page.goto(`${host.url}#teacher`);
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.installing ?? "none"))
    .toBe("none");
  await expect(page.getByText("This device is not ready to work offline.")).toBeVisible();
  await host.close();
});

test("Safari's seven days are warned of, on the desk and where a pupil is added", async ({ page }) => {
  const warning = page.getByText(/^Safari may erase the work/);
  await open(page, "teacher");
  await expect(page.getByText(/^This device is ready/)).toBeVisible();
  await expect(warning).toHaveCount(0);
  await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
  await page.reload();
  await expect(warning).toBeVisible();
  await open(page, "pupils");
  await expect(warning).toBeVisible();
  await expectSound(page, "safari");
});

test("an update arrives whole, and never in mid-question", async ({ page }, { outputDir }) => {
  copyAsBuild(outputDir, "a");
  const host = await serve(outputDir);
  await page.goto(`${host.url}#practice`);
  await installed(page);
  await answerRightly(page);

  rmSync(join(outputDir, copyAsBuild(outputDir, "b")));
  expect(await checkForUpdate(page)).toBe("redundant");
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-build", "a");

  const waiting = await question(page);
  await page.keyboard.type(String(waiting.answer));
  copyAsBuild(outputDir, "c");
  expect(await checkForUpdate(page)).toBe("activated");
  await expect(page.locator("body")).toHaveAttribute("data-build", "a");
  await expect(box(page, "Your answer")).toHaveValue(String(waiting.answer));
  await page.keyboard.press("Enter");
  await expect(words(page, "Very good!")).toBeVisible();

  await host.close();
  await page.goto(`${host.url}#progress`);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-build", "c");
  await expect(words(page, "Answered: 2")).toBeVisible();
});

test("two copies on one host, one inside the other's folder, do not disturb each other", async ({ page }, {
  outputDir,
}) => {
  copyAsBuild(outputDir, "a");
  copyAsBuild(join(outputDir, "year3"), "b");
  const host = await serve(outputDir);
  const copies = [
    { url: host.url, pupil: "Ana", build: "a" },
    { url: `${host.url}year3/`, pupil: "Ben", build: "b" },
  ];
  for (const { url, pupil } of copies) {
    await page.goto(`${url}#pupils`);
    await box(page, "Pupil's name").fill(pupil);
    await page.keyboard.press("Enter");
    await page.waitForFunction(
      (scope) => navigator.serviceWorker.controller?.scriptURL === `${scope}service-worker.js`,
      url,
    );
  }
  await host.close();
  for (const { url, pupil, build } of copies) {
    await page.goto(`${url}#pupils`);
    await expect(page.locator("body")).toHaveAttribute("data-build", build);
    await expect(button(page, pupil)).toHaveAttribute("aria-current", "true");
    await expect(button(page, pupil === "Ana" ? "Ben" : "Ana")).toHaveCount(0);
  }
});

for (const serviceWorkers of ["allow", "block"]) {
  test.describe(`where service workers are ${serviceWorkers}ed`, () => {
    test.use({ serviceWorkers });
    test("an open page finds a new build on waking and at a start card", async ({ page }, { outputDir }) => {
      const body = page.locator("body");
      const wake = () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      copyAsBuild(outputDir, "a");
      const host = await serve(outputDir);
      await page.goto(`${host.url}#trainer`);
      await button(page, "Start").waitFor();
      // The browser would merge the next look with the one that follows installing, which is of the old build.
      if (serviceWorkers === "allow") await installed(page).then(() => checkForUpdate(page));
      copyAsBuild(outputDir, "b");
      await wake();
      await expect(body).toHaveAttribute("data-build", "b");

      await button(page, "Start").waitFor();
      await page.goto(`${host.url}#practice`);
      await answerRightly(page);
      copyAsBuild(outputDir, "c");
      await wake();
      await answerRightly(page);
      await expect(words(page, "Correct: 2")).toBeVisible();
      await expect(body).toHaveAttribute("data-build", "b");
      await page.goto(`${host.url}#check`);
      await expect(body).toHaveAttribute("data-build", "c");
      await host.close();
    });
  });
}
