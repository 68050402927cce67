// What the two games' tests share.
import { button, expect, frames, sizes, tabTo } from "./support.js";

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const englishVoice = [{ name: "Local", lang: "en-US", localService: true }];

/** Reaches a button with Tab, and presses it with Enter. */
export async function pressByKey(page, name) {
  await tabTo(page, button(page, name));
  await page.keyboard.press("Enter");
}

export async function expectInViewAtEverySize(page, controls) {
  const original = page.viewportSize();
  for (const size of sizes) {
    await page.setViewportSize(size);
    await frames(page);
    await page.evaluate(() => scrollTo(0, 0));
    for (const control of controls) await expect(control, `at ${size.width}`).toBeInViewport({ ratio: 1 });
  }
  await page.setViewportSize(original);
  await frames(page);
}
