// Times the page in Chromium for scripts/benchmark, and prints the medians as JSON. Its argument is a package.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { WHOLE_PAGE, home, pathOf } from "./program.js";

const browser = await chromium.launch({ executablePath: pathOf("CHROMIUM", "chromium") });
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];

/** Runs in the page: waits until something is there. */
const until = (selector) =>
  new Promise((resolve) => {
    const look = () => document.querySelector(selector) && resolve();
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
    look();
  });

/** A new tab of a new profile at an address, and the milliseconds until it showed something. */
async function open(url, selector) {
  const page = await (await browser.newContext()).newPage();
  await page.waitForTimeout(300);
  const began = performance.now();
  await page.goto(url);
  await page.evaluate(until, selector);
  return [page, performance.now() - began];
}

/** Runs in the page: the milliseconds from each of some moves until its answer is laid out. */
async function timeMoves() {
  const times = { guess: [], last: [] };
  for (let move = 0; move < 300; move++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const [key, began] = [document.querySelector(".keyboard button:enabled"), performance.now()];
    const shown = new Promise((resolve) => new MutationObserver(resolve).observe(document.body, { childList: true, subtree: true, attributes: true }));
    (key ?? document.querySelector(".next button")).click();
    await shown;
    document.body.getBoundingClientRect();
    if (key) times[document.querySelector(".next") ? "last" : "guess"].push(performance.now() - began);
  }
  return times;
}

writeFileSync(join(home, "empty.html"), "<!DOCTYPE html><title>empty</title><p>empty");
const laps = { empty: [], start: [], package: [] };
for (let lap = 0; lap < 15; lap++) {
  for (const [name, url, selector] of [["empty", pathToFileURL(join(home, "empty.html")).href, "p"], ["start", WHOLE_PAGE, ".starter"]]) {
    const [page, time] = await open(url, selector);
    laps[name].push(time);
    if (name === "start" && lap < 5) {
      const began = performance.now();
      await page.locator("#file").setInputFiles(process.argv[2]);
      await page.evaluate(until, ".preview table");
      laps.package.push(performance.now() - began);
    }
    await page.context().close();
  }
}
const [page] = await open(`${WHOLE_PAGE}#game=puzzle`, ".keyboard");
Object.assign(laps, await page.evaluate(timeMoves));
console.log(JSON.stringify(Object.fromEntries(Object.entries(laps).map(([name, times]) => [name, median(times)]))));
await browser.close();
