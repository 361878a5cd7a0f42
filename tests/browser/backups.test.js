// Backups between the page and the program, the way to Anki, and a browser that fails to store.
import assert from "node:assert/strict";
import { appendFileSync, copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PHONE, check, choose, download, guess, keep, press, sees, visit } from "./chromium.js";
import { WHOLE_PAGE, fromRoot, home, run } from "./program.js";

test("a library goes from a phone to the program and back, and on to Anki", async () => {
  const phone = await visit(WHOLE_PAGE, PHONE);
  await keep(phone, "tests/anki/with-media.apkg");
  await press(phone, "Home");
  await keep(phone, "uno|one\ndos|two");
  await press(phone, "Home");
  await press(phone, "Backups");
  assert.match(run(["merge", await download(phone, "Save a backup", "phone.guesswork")]), /Pasted words: New, with 2 cards/);
  await press(phone, "Home");
  await sees(phone, "Last backup");

  await choose(phone, /^Pasted words/);
  await press(phone, "See and edit the cards");
  await choose(phone, /^uno/);
  await phone.locator("#card").getByLabel("clue").fill("a");
  await phone.keyboard.press("Enter");
  await sees(phone, "Saved");
  await press(phone, "Home");
  // Edits in one second have no order.
  await phone.waitForTimeout(1100);
  writeFileSync(join(home, "new.txt"), "uno|single\ndos|two\n");
  run(["deck", "update", "Pasted words", "new.txt", "--yes"]);
  run(["review", "Pasted words"], "uno\n");
  run(["backup", "-o", "laptop.guesswork"]);

  await press(phone, "Backups");
  await sees(phone, "From this device");
  await check(phone, "page-backups");
  await phone.getByLabel("Open a backup").setInputFiles(join(home, "laptop.guesswork"));
  await sees(phone, "1 round came in");
  await check(phone, "page-merged");
  await press(phone, "See the earlier edits");
  await sees(phone, "It is now: uno | single");
  await check(phone, "page-versions");
  await press(phone, "Use this version");
  await sees(phone, "No card has another version");

  const tablet = await visit(WHOLE_PAGE, PHONE);
  await tablet.locator("#file").setInputFiles(join(home, "laptop.guesswork"));
  await sees(tablet, "file of 1 Anki deck");
  await tablet.reload();
  await press(tablet, "Home");
  await choose(tablet, /^with-media/);
  await choose(tablet, "Review");
  await tablet.waitForFunction(() => document.querySelector("img")?.naturalWidth > 0);
  await tablet.goBack();
  await choose(tablet, /^Rename/);
  await press(tablet, "Export to Anki");
  const saved = await download(tablet, "Save the package", "back.apkg");
  await sees(tablet, "All will be new in Anki");
  await check(tablet, "page-to-anki");
  assert.equal(run(["deck", "show", saved]), run(["deck", "show", "with-media"]));
});

test("a backup is shared where that works, and otherwise saved", async () => {
  const page = await visit(WHOLE_PAGE, PHONE, () => {
    const outcomes = ["AbortError", "", "NotAllowedError"];
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persist = async () => true;
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      document.body.dataset.shared = `${file.name} ${await file.slice(0, 2).text()}`;
      const refusal = outcomes.shift();
      if (refusal) throw new DOMException("", refusal);
    };
  });
  await keep(page, Array.from({ length: 30 }, (_, at) => `word${at}|clue${at}`).join("\n"));
  await press(page, "Home");
  await sees(page, "Much of your work is only in this browser");
  await sees(page, "Safari deletes all this");
  await check(page, "page-reminder");
  await press(page, "Backups");
  await sees(page, "It has promised to keep them");
  await press(page, "Share a backup");
  assert.match(await page.locator("[data-shared]").getAttribute("data-shared"), /^backup-.*\.guesswork PK$/);
  await sees(page, "No backup has been saved");
  await page.getByRole("button", { name: "Share a backup" }).press("Enter");
  await sees(page, "Last backup");
  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Share a backup" }).press("Enter");
  assert.match((await saving).suggestedFilename(), /\.guesswork$/);
});

/** Plays a round, and checks that it is there after a reload. */
async function storesARound(page) {
  await keep(page, "uno|one\ndos|one");
  await choose(page, "type the translation");
  await guess(page, "uno", "Correct");
  await page.reload();
  await press(page, "Home");
  await press(page, "Stats");
  await page.getByRole("row", { name: "Quiz 1 1" }).waitFor();
}

test("a file that changes after it is chosen fails alone", async () => {
  const page = await visit(WHOLE_PAGE, PHONE);
  const list = join(home, "changing.csv");
  const deck = join(home, "changing.apkg");
  writeFileSync(list, "gato,cat\nperro,dog\n");
  copyFileSync(fromRoot("tests/anki/history.apkg"), deck);
  for (const [file, outcome] of [[list, "For teachers"], [deck, "the file has changed or moved"]]) {
    await page.locator("#file").setInputFiles(file);
    await sees(page, "Keep this list");
    await page.waitForTimeout(1100);
    appendFileSync(file, "vaca,cow\n");
    await page.locator("#name").fill(file.split(".").pop());
    await press(page, "Keep this list");
    await sees(page, outcome);
    if (file === list) await press(page, "Home");
  }
  await storesARound(page);
  await press(page, "Home");
  await sees(page, "csv 2 cards");
  assert.equal(await page.getByRole("button", { name: /^apkg/ }).count(), 0);
});

test("a list that is too big for the quota fails alone", async () => {
  const page = await visit("about:blank", PHONE);
  const origin = "http://localhost:1";
  await page.route(`${origin}/`, (route) => route.fulfill({ path: fromRoot("dist/guesswork.html") }));
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 600_000 });
  await page.goto(origin);
  const cards = Array.from({ length: 12_000 }, () => `${crypto.randomUUID()}|${crypto.randomUUID()}`);
  await page.locator("#file").setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.from(cards.join("\n")) });
  await press(page, "Keep this list");
  await sees(page, "this browser has no room for it");
  await storesARound(page);
});
