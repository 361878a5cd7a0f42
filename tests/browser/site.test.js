// The site in Chromium: links, offline use, installing and new releases.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, PHONE, check, choose, download, follow, guess, keep, press, sees, visit } from "./chromium.js";
import { host } from "./host.js";
import { WHOLE_PAGE, home, run } from "./program.js";

writeFileSync(join(home, "Week 1.txt"), "perro|</script><img src=x onerror=alert(1)>dog\ngato|cat\n");

/** Waits until the browser has this many whole releases of the site. */
async function hasReleases(page, count) {
  const stored = async () => {
    const pages = await Promise.all((await caches.keys()).map((cacheName) => caches.match("index.html", { cacheName })));
    return navigator.serviceWorker.controller && pages.filter(Boolean).length;
  };
  for (let tries = 0; (await page.evaluate(stored)) !== count; tries++) {
    assert.ok(tries < 300, `the browser never had ${count} releases`);
    await page.waitForTimeout(100);
  }
}

test("a teacher's link and its QR code open on a phone, which keeps the list, and no host sees a card", async () => {
  const site = await host("links");
  const teacher = await visit(site.url, DESKTOP);
  await keep(teacher, "perro|</script><img src=x onerror=alert(1)>dog\ngato|cat");
  await press(teacher, "For teachers");
  await teacher.getByText("More", { exact: true }).click();
  await teacher.getByLabel("Seed").fill("7");
  await press(teacher, "Make a link");
  const link = await teacher.locator("#result").innerText();
  await check(teacher, "link");
  await teacher.locator(".qr svg").screenshot({ path: join(home, "qr.png") });
  assert.equal(execFileSync("zbarimg", ["--raw", "-q", "--nodbus", join(home, "qr.png")]).toString().trim(), link);
  writeFileSync(join(home, "Pasted words.txt"), "perro|</script><img src=x onerror=alert(1)>dog\ngato|cat");
  assert.equal(link, site.link("Pasted words.txt", "--seed", "7"));

  const phone = await visit("about:blank", PHONE);
  phone.context().on("request", (request) => assert.ok(request.url().replace("blob:", "").startsWith(new URL(site.url).origin)));
  await phone.goto(link);
  await sees(phone, "Round 1 of 2");
  await check(phone, "link-phone");
  await press(phone, "Look at the words");
  await sees(phone, "<img src=x onerror=alert(1)>dog");
  await phone.goBack();
  await guess(phone, "x", "2 tries");
  await phone.reload();
  await sees(phone, "2 tries");
  await phone.workers()[0].evaluate(() => (self.device.time = () => { throw new RangeError("out of memory"); }));
  await phone.locator("#guess").pressSequentially("y\n");
  await phone.evaluate("latest.then(() => {})");
  await sees(phone, "2 tries");
  assert.equal(phone.url(), link);
  await follow(phone, "Keep this list");
  await sees(phone, "Check the list");
  await check(phone, "link-keep");
  await press(phone, "Keep this list");
  await sees(phone, "2 cards");
  await phone.goBack();
  await sees(phone, "2 tries");
  await phone.goto(link.slice(0, -20));
  await sees(phone, "cut short");
  await check(phone, "link-cut");
  assert.deepEqual(site.asked.filter(({ url }) => !/^\/a\/words\/[\w.-]*$/.test(url)), []);
});

test("a file asks once for the site, and a long link offers fewer cards or a hand-out", async () => {
  const page = await visit(`${WHOLE_PAGE}#teacher?list=builtin:words`, PHONE);
  await press(page, "Make a link");
  await page.getByLabel("Address of the site").fill("school.example/words");
  await check(page, "link-site");
  await press(page, "Use it");
  await sees(page, "may cut one of more than");
  await check(page, "link-long");
  await download(page, "Make a hand-out", "long.html");
  await choose(page, "Send only");
  await page.locator("ul.note").waitFor({ state: "detached" });
  const link = await page.locator("#result").innerText();
  assert.ok(link.startsWith("https://school.example/words/play.html#1") && link.length <= 2000);
  await page.reload();
  assert.equal(await page.locator("#result").innerText(), link);
  await press(page, "Home");
  await keep(page, join(home, "long.html"));
  await sees(page, "500 cards");
});

for (const dropsEndings of [false, true]) {
  test(`after one visit it installs and works offline, on a host that ${dropsEndings ? "redirects" : "serves files"}`, async () => {
    const site = await host("offline", { dropsEndings });
    const page = await visit(dropsEndings ? site.link("fruit") : site.url, PHONE);
    await hasReleases(page, 1);
    site.stop();
    await page.goto(site.link("Week 1.txt"));
    await guess(page, "x", "2 tries");
    await page.reload();
    await sees(page, "2 tries");
    await page.goto(site.url);
    await sees(page, "Built-in lists");
    const browser = await page.context().newCDPSession(page);
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    // The tests' browser has no profile on disk.
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    assert.match((await browser.send("Page.getAppManifest")).data, /standalone/);
  });
}

test("a new release waits for every game, takes over on the first screen, and loses nothing", async () => {
  const site = await host("releases");
  const page = await visit(site.url, PHONE);
  await keep(page, "uno|one\ndos|two");
  await choose(page, "type the translation");
  await guess(page, "x", "2 attempts");
  await hasReleases(page, 1);
  site.write("--interface", "fr");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await hasReleases(page, 2);
  await page.reload();
  await sees(page, "2 attempts");

  const other = await page.context().newPage();
  await other.goto(site.url);
  await sees(other, "Built-in lists");
  await guess(page, "y", "1 attempt ");
  await hasReleases(page, 2);
  await press(page, "Home");
  await page.locator("html[lang=fr] .shelf").waitFor();
  await hasReleases(page, 1);
  await page.locator("[data-action=go-on] button").click();
  await page.locator(".remaining", { hasText: "1" }).waitFor();
  await choose(other, /^Pasted words/);
  await other.locator("html[lang=fr] .more-games").waitFor();
});

test("an old browser is told so, and without scripts a hand-out shows its words where pupils may look", async () => {
  run(["page", "Week 1.txt", "-o", "open.html"]);
  run(["page", "Week 1.txt", "--no-look", "-o", "hidden.html"]);
  const address = (name) => pathToFileURL(join(home, name)).href;
  const preview = await visit(address("open.html"), { ...PHONE, javaScriptEnabled: false });
  assert.match(await preview.locator("body").innerText(), /needs JavaScript[^]*gato[^]*cat[^]*<img src=x/);
  await preview.goto(address("hidden.html"));
  assert.doesNotMatch(await preview.locator("body").innerText(), /gato/);
  const old = await visit(address("open.html"), { ...PHONE, locale: "fr" }, "delete window.DecompressionStream");
  assert.match(await old.locator("body").innerText(), /trop ancien[^]*16\.4[^]*gato/);
  await check(old, "too-old");
});
