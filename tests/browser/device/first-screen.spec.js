// What shows before ImGui has drawn, and where the program can never run.
import { axeFaults, box, canvasHasDrawn, expect, frames, holdBack, test, withoutWebGl, words } from "../support.js";

test.use({ serviceWorkers: "block", reducedMotion: "reduce" });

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

for (const link of ["practice?problems=6x7,88x8", "", "trainer", "settings"]) {
  test(`the stand-in for #${link} is almost what ImGui draws`, async ({ page }) => {
    await withoutWebGl(page);
    const picture = async (name) => {
      await expect(page.getByRole("banner")).toBeVisible();
      await page.waitForLoadState("networkidle");
      if (link.startsWith("practice")) {
        await page.keyboard.type("70");
        await expect(box(page, "Your answer")).toHaveValue("70");
      }
      await frames(page);
      return page.screenshot({ path: process.env.SCREENSHOTS && `${process.env.SCREENSHOTS}/${name}-${link}.png` });
    };
    await page.goto(`./#${link}`);
    const before = await picture("stand-in");
    await expect(page.locator("#stand-in")).toBeVisible();
    await page.evaluate(() => sessionStorage.setItem("webGl", "on"));
    await page.reload();
    await canvasHasDrawn(page);
    expect(await difference(page, before, await picture("imgui"))).toBeLessThan(0.004);
  });
}

test("a link followed before the program has come is kept", async ({ page }) => {
  const release = await holdBack(page, "**/pupil-*.wasm");
  await page.goto("./", { waitUntil: "commit" });
  await expect(words(page, "Loading…")).toBeVisible();
  expect(await axeFaults(page)).toEqual([]);
  await page.evaluate(() => location.assign("#practice"));
  release();
  await expect(box(page, "Your answer")).toBeFocused();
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
      const page = await browser.newPage({ userAgent: agent(version), locale: "en-GB" });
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
