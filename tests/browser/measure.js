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
    const [key, began] = [document.querySelector(".keyboard button:not([aria-disabled])"), performance.now()];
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
      await page.evaluate(until, ".result table");
      laps.package.push(performance.now() - began);
    }
    await page.context().close();
  }
}
const [page] = await open(`${WHOLE_PAGE}#game=puzzle`, ".keyboard");
Object.assign(laps, await page.evaluate(timeMoves));

/** Runs in the page: the milliseconds from a press on each of some buttons until what it leads to is laid out. */
async function timePresses(steps) {
  const times = [];
  for (const [button, selector] of steps) {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const began = performance.now();
    const shown = new Promise((resolve) => new MutationObserver(() => document.querySelector(selector) && resolve()).observe(document.body, { childList: true, subtree: true }));
    document.querySelector(`[data-action=${button}] button`).click();
    await shown;
    document.body.getBoundingClientRect();
    times.push(performance.now() - began);
  }
  return times;
}

/** The milliseconds from each of some keys in a field until the frame after it has been laid out. */
async function timeKeys(page, selector) {
  await page.locator(selector).focus();
  await page.evaluate(() => {
    window.keys = [];
    // The wait for the next frame to begin is the screen's, and not the page's.
    document.onkeydown = ({ timeStamp }) => (window.keyBegan = timeStamp);
    document.oninput = () => {
      document.body.getBoundingClientRect();
      const handled = performance.now() - window.keyBegan;
      requestAnimationFrame(() => {
        const began = performance.now();
        const channel = new MessageChannel();
        channel.port1.onmessage = () => window.keys.push(handled + performance.now() - began);
        channel.port2.postMessage(null);
      });
    };
  });
  for (let lap = 0; lap < 6; lap++) {
    await page.keyboard.type("word1", { delay: 120 });
    for (let key = 0; key < 5; key++) await page.keyboard.press("Backspace", { delay: 120 });
  }
  return page.evaluate("keys");
}

for (const size of [200, 20_000]) {
  const [page] = await open(WHOLE_PAGE, ".starter");
  const lines = Array.from({ length: size }, (_, at) => `word${at}x|the meaning of word ${at}`);
  await page.locator("#file").setInputFiles({ name: "list.txt", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) });
  await page.locator("[value=keep]").click();
  await page.locator(".starter").first().waitFor();
  const round = [["cards", ".deck"], ["text", "#text"], ["up", ".deck"], ["home", ".shelf"], ["list", ".more-games"]];
  const times = await page.evaluate(timePresses, Array(9).fill(round).flat());
  laps[`editor${size}`] = times.filter((_, at) => at % round.length === 0);
  laps[`text${size}`] = times.filter((_, at) => at % round.length === 1);
  await page.locator("[data-action=cards] button").click();
  laps[`searchKey${size}`] = await timeKeys(page, "#search");
  await page.locator("[data-action=text] button").click();
  laps[`textKey${size}`] = await timeKeys(page, "#text");
  await page.locator("[data-action=up] button").click();
  laps[`saved${size}`] = [];
  for (let lap = 0; lap < 5; lap++) {
    await page.locator("#add-answer").fill(`new${lap}`);
    const began = performance.now();
    await page.locator("#add button").click();
    await page.locator(".result-note", { hasText: `new${lap}` }).waitFor();
    laps[`saved${size}`].push(performance.now() - began);
  }
  laps[`first${size}`] = [];
  for (let lap = 0; lap < 5; lap++) {
    await page.locator("[data-action=home] button").click();
    await page.locator(".shelf").waitFor();
    await page.reload();
    await page.locator(".shelf").waitFor();
    const [list, cards] = await page.evaluate(timePresses, [round.at(-1), round[0]]);
    laps[`first${size}`].push(list + cards);
  }
  await page.context().close();
}
console.log(JSON.stringify(Object.fromEntries(Object.entries(laps).map(([name, times]) => [name, median(times)]))));
await browser.close();
