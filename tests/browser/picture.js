// Plays a few moves in the page at a phone's size, and saves its screen as the README's picture.
// Usage: node tests/browser/picture.js
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { fromRoot, pathOf } from "./program.js";

const browser = await chromium.launch({ executablePath: pathOf("CHROMIUM", "chromium") });
const page = await browser.newPage({ viewport: { width: 360, height: 620 }, hasTouch: true, deviceScaleFactor: 1.5, reducedMotion: "reduce" });
await page.goto(`${pathToFileURL(fromRoot("dist/guesswork.html"))}#game=puzzle&seed=1`);
// The same round as scripts/screenshot.py plays.
for (const letter of "earn") {
  await page.locator(`.keyboard [value=${letter}]`).tap();
  await page.locator(`.keyboard [value=${letter}][aria-disabled]`).waitFor();
}
// A tap leaves its key grey for a moment.
await page.waitForTimeout(1000);
await page.screenshot({ path: fromRoot("docs/phone.png") });
await browser.close();
