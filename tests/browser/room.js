// A real server, and the ways into its rooms.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { DESKTOP, press, sees, visit } from "./chromium.js";
import { binary, env } from "./program.js";

let server;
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

await startServer();
after(() => server.kill());

/** Opens a room on pasted words, and gives the host's page and the players' link. */
export async function openRoom(words, game, way) {
  const host = await visit(hostUrl, DESKTOP);
  await host.locator("#words").fill(words);
  await press(host, "Use these words");
  await host.getByRole("radio", { name: game }).check();
  if (way) await host.locator("[name=answer-by]").selectOption(way);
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
