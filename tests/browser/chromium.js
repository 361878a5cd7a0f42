// Real Chromium, which CHROMIUM may name. With SHOTS set to a folder, a picture of every page that is
// checked is left there.
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { after } from "node:test";

import axe from "axe-core";
import { chromium } from "playwright-core";

import { fromRoot, home, pathOf } from "./program.js";

export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
const browser = await chromium.launch({ executablePath: pathOf("CHROMIUM", "chromium") });
after(() => browser.close());

/** A page in a browser of its own, which fails the test on any script error. `script` runs before its own. */
export async function visit(url, options, script) {
  const page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 30_000));
  page.on("pageerror", (error) => assert.fail(error));
  if (script) await page.addInitScript(script);
  await page.goto(url);
  return page;
}

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const choose = (page, name) => page.getByRole("button", { name }).first().click();
export const follow = (page, name) => page.getByRole("link", { name }).click();

/** Checks a page in light and dark: no axe-core violation, and no sideways scrolling. */
export async function check(page, name) {
  await page.waitForLoadState();
  await page.evaluate(axe.source);
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], name);
    if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}-${colorScheme}.png`), fullPage: true });
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
}

export async function guess(page, text, verdict) {
  await page.locator("#guess").fill(text);
  await page.keyboard.press("Enter");
  await sees(page, verdict);
  await page.waitForLoadState();
}

/** Opens a file in the page, or pastes a list, and keeps it. */
export async function keep(page, list) {
  if (list.includes("\n")) {
    await page.locator("#words").fill(list);
    await press(page, "Use these words");
  } else {
    await page.locator("#file").setInputFiles(resolve(fromRoot(""), list));
  }
  await press(page, "Keep this list");
  await sees(page, "For teachers");
}

/** Presses a button, and gives the path of the file that it saves. */
export async function download(page, name, file) {
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  await saved.saveAs(join(home, file));
  return join(home, file);
}

/** How many sheets a page prints on. */
export async function sheets(page, name, format) {
  const pdf = await page.pdf({ format, path: process.env.SHOTS && join(process.env.SHOTS, `${name}.pdf`) });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** The word of the round, as the page would say it. */
export const wordToSay = async (page) => (await page.locator(".speech").getAttribute("data-say")).split("\n")[0];
