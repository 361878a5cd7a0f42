// Times a link on a slow phone for scripts/benchmark, and prints the medians as JSON.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { host } from "./host.js";
import { home, pathOf } from "./program.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const browser = await chromium.launch({ executablePath: pathOf("CHROMIUM", "chromium") });
const site = await host("site");
const page = readFileSync(join(home, "site/play.html"), "utf8");
writeFileSync(join(home, "site/empty.html"), "<!DOCTYPE html><title>empty</title><link rel=icon href=data:,><p id=guess>empty");
writeFileSync(join(home, "site/same.json"), page);

const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
const brake = fork(new URL("slow-down.js", import.meta.url), [processInfo.find(({ type }) => type === "browser").id], { silent: true });

/** A new tab whose network is as slow as the phone's. */
async function slowTab(context) {
  const tab = await context.newPage();
  const tools = await context.newCDPSession(tab);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tab.addInitScript(() => {
    window.playable = new Promise((resolve) => {
      new MutationObserver(() => document.querySelector("#guess") && resolve(performance.now())).observe(document, { childList: true, subtree: true });
    });
  });
  await tab.waitForTimeout(300);
  return tab;
}

/** The milliseconds from going to an address until a guess can be typed. */
async function open(tab, url) {
  await tab.goto(url, { waitUntil: "commit" });
  return tab.evaluate("playable");
}

const laps = { empty: [], alone: [], first: [], second: [], bytes: [] };
for (let lap = 0; lap < 7; lap++) {
  const context = await browser.newContext({ viewport: { width: 360, height: 640 }, isMobile: true });
  const empty = await slowTab(context);
  laps.empty.push(await open(empty, `${site.url}empty.html`));
  laps.alone.push(await empty.evaluate(async () => {
    const began = performance.now();
    await (await fetch("same.json")).arrayBuffer();
    return performance.now() - began;
  }));
  await empty.close();

  const first = await slowTab(context);
  site.asked.length = 0;
  let bytes = 0;
  await first.exposeFunction("count", () => (bytes = site.asked.reduce((sum, { size }) => sum + size, 0)));
  await first.addInitScript(() => {
    // What the service worker fetches once the question is there must not be counted with it.
    const register = navigator.serviceWorker.register.bind(navigator.serviceWorker);
    navigator.serviceWorker.register = async (script) => (await window.count(), register(script));
  });
  laps.first.push(await open(first, site.link("spanish", "--rounds", "20")));
  await first.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 120_000 });
  laps.bytes.push(bytes);
  await first.close();
  laps.second.push(await open(await slowTab(context), site.link("spanish", "--rounds", "20")));
  await context.close();
}
const medians = Object.entries(laps).map(([name, times]) => [name, times.sort((a, b) => a - b)[times.length >> 1]]);
const scripts = gzipSync(page.replace(/^<div class="program".*$/gm, "")).length;
console.log(JSON.stringify({ ...Object.fromEntries(medians), scripts }));
brake.stdin.end();
await once(brake, "exit");
await browser.close();
