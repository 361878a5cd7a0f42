// The page from file:// in Chromium: each screen, and what goes wrong.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, PHONE, check, choose, download, guess, keep, press, sees, visit } from "./chromium.js";
import { WHOLE_PAGE, fromRoot, home, run } from "./program.js";

test("the daily, the coach and the evil mode are played by keyboard, without the network", async () => {
  const page = await visit("about:blank", PHONE);
  page.on("request", (request) => assert.match(request.url(), /^(file|blob|data):/));
  await page.goto(WHOLE_PAGE);
  await sees(page, "Built-in lists");
  await check(page, "page-home-phone");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page, "4 guesses remaining");
  await page.keyboard.type("zqxjvkwfy");
  await page.getByRole("button", { name: "Ask the coach" }).press("Enter");
  await sees(page, "The coach judged by the category");
  await check(page, "page-coach");
  await page.goBack();
  await choose(page, "Evil Word Puzzle");
  await sees(page, "This puzzle is evil");
  await sees(page, "Best possible chance: 100%");
  await check(page, "page-evil");
  await press(page, "Home");
  await choose(page, "Klingon Quiz");
  await sees(page, "Which consonant");
  await check(page, "page-consonant");
  await press(page, "Home");

  await choose(page, "Daily");
  await sees(page, "Round 1 of 3");
  await guess(page, "QUIT", "The word was");
  const word = (await page.locator(".verdict").innerText()).match(/was (.*)\./)[1];
  assert.ok(run(["daily", "--no-save"], "QUIT\n").includes(`The word was ${word}.`));
  await page.keyboard.press("Enter");
  await press(page, "Copy");
  await sees(page, "Copied.");
  await check(page, "page-daily");

  await page.goto(WHOLE_PAGE);
  await choose(page, "begun: 1 of 3");
  await sees(page, "Only the rounds that you have not seen count");
  await sees(page, "Round 2 of 3");
  for (const left of ["2 attempts", "1 attempt ", "The correct answer"]) await guess(page, "x", left);
  await press(page, "Next round");
  await guess(page, "no such title", "of those words");
  await guess(page, "QUIT", "The title is");
  await press(page, "Home");
  await sees(page, "played: 0 of 3 won");
  await sees(page, "Word Puzzle: quit");
  await check(page, "page-daily-played");
});

test("a list is pasted, mended, kept, printed and projected", async () => {
  const page = await visit(WHOLE_PAGE, DESKTOP);
  await page.locator("#words").fill("year,año\n<b>day</b></script>,día");
  await press(page, "Use these words");
  await page.getByLabel("Swap answers").check();
  await page.getByLabel("Language of the answers").selectOption("es");
  await page.getByLabel("Name of the list").fill("Week 3");
  await check(page, "page-reading");
  await press(page, "Keep this list");
  await sees(page, "For teachers");
  await page.reload();
  await press(page, "Home");
  await sees(page, "Built-in lists");
  await check(page, "page-home");
  await choose(page, "Week 3");
  await sees(page, "For teachers");
  await check(page, "page-menu");

  await press(page, "For teachers");
  const [sheet] = await Promise.all([page.waitForEvent("popup"), press(page, "Print a worksheet")]);
  await sees(sheet, "Write each of these in Spanish.");
  await page.getByLabel("Teams").selectOption("2");
  await press(page, "Play on this screen");
  await guess(page, "ano", "Team 2 0 your turn");
  await check(page, "page-projector");
  assert.ok(await page.locator("#verdict").evaluate((verdict) => verdict.scrollHeight <= verdict.clientHeight), "a verdict of three lines is cut off");
  await press(page, "Home");
  await choose(page, "Go on");
  await sees(page, "Team 2 0 your turn");
  await press(page, "Home");
  await choose(page, /^Week 3/);
  await press(page, "For teachers");
  await press(page, "Play on this screen");
  await sees(page, "Team 2 0 your turn");
  await page.goBack();
  await page.getByText("More", { exact: true }).click();
  await page.getByLabel("Language of the interface").selectOption("fr");
  await page.setViewportSize(PHONE.viewport);
  await check(page, "page-menu-phone");
  const handout = await visit(pathToFileURL(await download(page, "Make a hand-out", "made.html")).href, PHONE);
  await sees(handout, "espagnol");
  assert.equal(await handout.locator("input[name=guess]").count(), 1);
  run(["page", "fruit", "-o", "made.html"]);
});

test("a package is reviewed with its history and pictures", async () => {
  const page = await visit(WHOLE_PAGE, PHONE);
  await keep(page, "tests/anki/history.apkg");
  await sees(page, "took over from Anki");
  await page.reload();
  await choose(page, /Review \d+ cards due/);
  await sees(page, "cards left");
  // Whether a new card comes first depends on the date.
  await page.keyboard.press("Enter");
  await page.locator("#guess").press("=");
  await sees(page, "The correct answer is");
  await check(page, "page-review");
  await page.keyboard.type("@");
  await sees(page, /Suspended\.|Finished/);
  await press(page, "Home");
  await keep(page, "tests/anki/with-media.apkg");
  await choose(page, "Review");
  await sees(page, "New card");
  await page.waitForFunction(() => document.querySelector("img").naturalWidth > 0);
  await check(page, "page-teach");
  await press(page, "Home");
  await press(page, "Stats");
  await sees(page, "Suspended cards (1)");
  await check(page, "page-stats");
});

test("a bad file, a failing worker or a browser that will not store does not stop play", async () => {
  const page = await visit(WHOLE_PAGE, DESKTOP, "IDBFactory.prototype.open = () => { throw new Error('refused'); }");
  await sees(page, "This browser is not saving anything");
  await keep(page, "uno|one\ndos|two");
  await press(page, "Home");
  await page.locator("#file").setInputFiles({ name: "cut.xlsx", mimeType: "text/plain", buffer: readFileSync(fromRoot("tests/samples/class.xlsx")).subarray(0, 900) });
  await sees(page, "cut.xlsx: the archive is damaged");
  await press(page, "Home");
  await sees(page, "Built-in lists");
  await page.workers()[0].evaluate(() => (self.device.read = () => { throw new RangeError("out of memory"); }));
  await page.locator("#file").setInputFiles(fromRoot("tests/samples/class.xlsx"));
  await sees(page, "That could not be read");
  await choose(page, "Pasted words");
  await sees(page, "For teachers");
  await choose(page, "type the translation");
  await sees(page, "3 attempts remaining");
});

test("it plays in a sandboxed frame of a plain web site, which cannot store", async () => {
  const page = await visit("about:blank", DESKTOP);
  await page.route("http://school.test/", (route) => route.fulfill({ contentType: "text/html", body: '<iframe sandbox="allow-scripts" src="page" width="900" height="700"></iframe>' }));
  await page.route("http://school.test/page", (route) => route.fulfill({ path: fromRoot("dist/guesswork.html") }));
  await page.goto("http://school.test/");
  const frame = page.frameLocator("iframe");
  await sees(frame, "This browser is not saving anything");
  await keep(frame, "uno|one\ndos|two");
  await choose(frame, "type the translation");
  await frame.locator("#guess").pressSequentially("x\n");
  await sees(frame, "2 attempts remaining");
});

test("what the first release of the page stored still opens", async () => {
  const page = await visit(WHOLE_PAGE, DESKTOP);
  await sees(page, "Built-in lists");
  const stored = JSON.parse(readFileSync(fromRoot("tests/saved/v1/page.json"), "utf8"));
  await page.evaluate(async (values) => {
    const db = await new Promise((resolve) => (indexedDB.open("guesswork", 1).onsuccess = ({ target }) => resolve(target.result)));
    const transaction = db.transaction("values", "readwrite");
    for (const [key, base64] of Object.entries(values)) {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      transaction.objectStore("values").put(key.startsWith("files/") ? new Blob([bytes]) : bytes, key);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, stored);
  await page.reload();
  await choose(page, "Tiere 2");
  await page.locator("h1", { hasText: "Tiere" }).waitFor();
  await page.locator("[data-action=stats] button").click();
  await page.locator(".words", { hasText: "Hund" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
});

test("a hand-out holds only its cards, and ends with a result to save", async () => {
  writeFileSync(join(home, "week.csv"), "word,meaning,notes,tags\nperro,</script><!--dog,private note,secret\n");
  run(["page", "week.csv", "-o", "week.html"]);
  assert.doesNotMatch(readFileSync(join(home, "week.html"), "utf8"), /private note|"secret"|week\.csv/);
  const page = await visit(pathToFileURL(join(home, "week.html")).href, PHONE);
  await sees(page, "</script><!--dog");
  await check(page, "handout");
  await page.keyboard.type("gato\nperro\n\n");
  await sees(page, "1 more with help");
  await check(page, "handout-summary");
  await press(page, "Hand in");
  await page.locator("#name").pressSequentially("Bea\n");
  await download(page, "Save as a file", "result.txt");
  assert.match(run(["collect", "week.html", "result.txt"]), /\nBea +0 +1 +1 .*perro \(gato\)/);
  await press(page, "← Back");
  await press(page, "Start again");
  await sees(page, "will be lost");
  await page.locator(".danger").press("Enter");
  await sees(page, "3 tries left");
});

test("an unfinished hand-out says so, and goes on at one press", async () => {
  writeFileSync(join(home, "two.csv"), "word,meaning\nperro,dog\ngato,cat\n");
  run(["page", "two.csv", "-o", "two.html"]);
  const page = await visit(pathToFileURL(join(home, "two.html")).href, PHONE);
  await press(page, "I don't know");
  await press(page, "Yes, show me the answer");
  await press(page, "See how you did");
  await sees(page, "Not finished yet");
  await press(page, "Go on playing");
  await sees(page, "Round 2 of 2");
});

test("each language of the interface fits a phone", async () => {
  for (const locale of ["es-MX", "fr", "de", "pt-BR", "ar", "zh-CN"]) {
    const page = await visit(WHOLE_PAGE, { ...PHONE, locale });
    await page.locator(".starter").first().waitFor();
    assert.equal(await page.locator("html").getAttribute("lang"), locale.slice(0, 2));
    await check(page, `page-${locale}`);
  }
});
