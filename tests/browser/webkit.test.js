// The site in WebKitGTK, which is the nearest thing to an iPhone here. It is driven by WebDriver, under Xvfb.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { host } from "./host.js";
import { env, home } from "./program.js";

/** A port that nothing listens on. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Tries something until it gives a value, for half a minute. */
async function until(what, attempt) {
  for (let tries = 0; tries < 300; tries++) {
    const value = await attempt().catch(() => null);
    if (value) return value;
    await pause(100);
  }
  assert.fail(`there was never ${what}`);
}

const port = await freePort();
const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { env: { ...env, HOME: home }, stdio: "ignore", detached: true });
after(() => process.kill(-driver.pid));

/** Sends the driver a command. */
async function command(path, body) {
  const answer = await fetch(`http://127.0.0.1:${port}/session${path}`, { method: "POST", body: JSON.stringify(body) });
  const { value } = await answer.json();
  assert.ok(answer.ok, value?.message);
  return value;
}

test("a link plays, goes on after a reload, and a new one opens offline", async () => {
  const site = await host("webkit");
  const { sessionId } = await until("a browser", () => command("", { capabilities: {} }));
  const inPage = (script) => command(`/${sessionId}/execute/sync`, { script, args: [] });
  const sees = (text) => until(text, async () => (await inPage("return document.body.innerText")).includes(text));
  const open = (url) => command(`/${sessionId}/url`, { url });
  const reload = () => command(`/${sessionId}/refresh`, {});
  const guess = () => inPage("document.querySelector('#guess').value = 'x'; document.querySelector('.entry button').click()");

  await open(site.link("spanish", "--rounds", "5"));
  await sees("Round 1 of 5");
  await guess();
  await sees("2 attempts remaining");
  await reload();
  await sees("2 attempts remaining");
  await until("a service worker", () => inPage("return !!navigator.serviceWorker.controller"));
  site.stop();

  await open(`${site.url}#game=title`);
  await sees("10 attempts remaining");
  await guess();
  await sees("9 attempts remaining");
  await reload();
  await sees("9 attempts remaining");
  await open(site.link("fruit", "--game", "puzzle", "--rounds", "2"));
  await sees("Round 1 of 2");
});
