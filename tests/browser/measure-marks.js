// Times a mark book for scripts/benchmark, and prints the medians as JSON. Its argument has a folder for each class.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { WHOLE_PAGE, home, pathOf } from "./program.js";

const profile = (name) => chromium.launchPersistentContext(join(home, name), { executablePath: pathOf("CHROMIUM", "chromium") });
const [empty, full] = [await profile("empty"), await profile("full")];
const laps = { empty: [], book: [], grid: [], collect: [] };

const teacher = await full.newPage();
let grid;
for (const name of readdirSync(process.argv[2])) {
  const folder = join(process.argv[2], name);
  await teacher.goto(`${WHOLE_PAGE}#marks`);
  await teacher.getByRole("heading", { name: "A new class" }).waitFor();
  await teacher.locator("#name").fill(name);
  await teacher.locator("#names").fill(readFileSync(join(folder, "names.txt"), "utf8"));
  await teacher.locator("#names").evaluate(({ form }) => form.requestSubmit());
  await teacher.waitForURL(/class=/);
  grid = teacher.url();
  await teacher.getByRole("button", { name: "Collect" }).click();
  const began = performance.now();
  await teacher.locator("#file").setInputFiles(readdirSync(folder).filter((file) => file.endsWith(".json")).map((file) => join(folder, file)));
  await teacher.getByText(/Collected: 1,?200/).waitFor();
  laps.collect.push(performance.now() - began);
}
await teacher.close();

/** The milliseconds from opening an address in a new tab until something is laid out. */
async function open(browser, url, selector) {
  const tab = await browser.newPage();
  await tab.addInitScript((selector) => {
    window.shown = new Promise((resolve) => {
      const look = () => document.querySelector(selector)?.getBoundingClientRect() && resolve(performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
  }, selector);
  await tab.waitForTimeout(300);
  await tab.goto(url);
  const time = await tab.evaluate("shown");
  await tab.close();
  return time;
}

for (let lap = 0; lap < 11; lap++) {
  laps.empty.push(await open(empty, `${WHOLE_PAGE}#marks`, "#names"));
  laps.book.push(await open(full, `${WHOLE_PAGE}#marks`, ".shelf button"));
  laps.grid.push(await open(full, grid, ".grid td"));
}
console.log(JSON.stringify(Object.fromEntries(Object.entries(laps).map(([name, times]) => [name, times.sort((a, b) => a - b)[times.length >> 1]]))));
await Promise.all([empty.close(), full.close()]);
