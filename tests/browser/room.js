// A real server and real Chromium, for the tests beside this file. GUESSWORK names the binary and CHROMIUM the browser.
// With SHOTS set to a folder, a picture of every page that is checked is left there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const binary = process.env.GUESSWORK ?? fromRoot("target/debug/guesswork");
const home = mkdtempSync(join(tmpdir(), "guesswork-"));
export const env = { ...process.env, GUESSWORK_HOME: home };
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
let server, browser;
export let hostUrl;

/** Starts the server, on the port that it had if it has been stopped. */
export async function startServer() {
  const port = hostUrl ? new URL(hostUrl).port : "0";
  server = spawn(binary, ["serve", "--port", port], { env, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    hostUrl ??= line.replace("Host: ", "");
    if (line.includes("Ctrl-C")) break;
  }
}

export async function stopServer() {
  server.kill("SIGKILL");
  await once(server, "exit");
}

before(async () => {
  await startServer();
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  server.kill();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});

/** A page in a browser of its own, which fails the test on any script error. */
export async function visit(url, options) {
  const page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 30_000));
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(url);
  return page;
}

export const sees = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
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

/** Opens a room on pasted words, and gives the host's page and the players' link. */
export async function openRoom(words, game) {
  const host = await visit(hostUrl, DESKTOP);
  await host.locator("#words").fill(words);
  await press(host, "Use these words");
  await host.getByRole("radio", { name: game }).check();
  await press(host, "Open a room");
  return [host, await host.locator(".invitation a").getAttribute("href")];
}

export async function joinRoom(link, name, options) {
  const page = await visit(link, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await sees(page, /(Round|Number) 1/);
  await page.waitForLoadState();
  return page;
}

export async function guess(page, text, verdict) {
  await page.locator("#guess").fill(text);
  await page.keyboard.press("Enter");
  await sees(page, verdict);
  await page.waitForLoadState();
}
