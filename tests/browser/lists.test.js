// The library in the page: opening, editing and updating lists, by keyboard and at a phone's size.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { DESKTOP, PHONE, check, choose, download, keep, press, sees, visit } from "./chromium.js";
import { WHOLE_PAGE, fromRoot, run } from "./program.js";

/** A file to choose. */
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Waits until the editor has these answers. */
const hasCards = (page, answers) =>
  page.waitForFunction((wanted) => [...document.querySelectorAll(".sides strong")].map((one) => one.textContent).join() === wanted, answers.join());

test("cards are added, found, edited and deleted by keyboard", async () => {
  const page = await visit(WHOLE_PAGE, DESKTOP);
  await press(page, "Start an empty list");
  await sees(page, "0 cards");
  await page.keyboard.type("gato\ncat\nperro\ndog\npajaro\nbird\n");
  await hasCards(page, ["gato", "perro", "pajaro"]);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "oso\tbear\n<pez> & co\tfish");
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await press(page, "Add to New list");
  await hasCards(page, ["gato", "perro", "pajaro", "oso", "<pez> & co"]);
  await check(page, "editor");

  await page.getByLabel("Search").pressSequentially("BIR");
  await hasCards(page, ["pajaro"]);
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.locator("#edit-answer:focus").fill("pájaro");
  await page.keyboard.press("Enter");
  await page.locator(".sides:focus", { hasText: "pájaro" }).waitFor();
  for (const key of ["Shift+Tab", "Space"]) await page.keyboard.press(key);
  await press(page, "Delete");
  await sees(page, "No card matches that");
  await press(page, "Undo");
  await hasCards(page, ["pájaro"]);
});

test("a card that is half typed outlasts Back or can be undone, and a reload asks first", async () => {
  const page = await visit(WHOLE_PAGE, PHONE);
  await keep(page, "uno, one\ndos, two");
  await press(page, "See and edit the cards");
  await page.locator("#add-answer").fill("tres");
  await choose(page, /^dos/);
  await page.locator("#edit-answer").fill("do");
  await page.locator("#comfort-button").click();
  await page.keyboard.press("Escape");
  await page.goBack();
  await page.getByText("For teachers").waitFor();
  await press(page, "Undo");
  await sees(page, "Undone: editing cards (dos).");
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const question = await asked;
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
  await press(page, "See and edit the cards");
  await press(page, "Add");
  await hasCards(page, ["uno", "dos", "tres"]);
});

test("on a phone, a list is tagged, edited as text, updated and exported, and Back loses nothing", async () => {
  const page = await visit(WHOLE_PAGE, PHONE);
  await keep(page, "uno, one\ndos, two\ntres, three");
  await press(page, "See and edit the cards");
  await page.getByLabel("Select all").check();
  await page.getByLabel("tres", { exact: true }).uncheck();
  await page.getByLabel("Tag, such as").fill("Week 1");
  await check(page, "editor-selected");
  await press(page, "Tag");
  await page.getByText("Only some weeks or tags").click();
  await page.getByLabel("Week 1", { exact: true }).check();
  await hasCards(page, ["uno", "dos"]);
  await choose(page, /^dos/);
  await check(page, "editor-card");
  await page.locator("#edit-notes").fill("saved by leaving it");
  await page.locator("#edit-answer").fill("");
  await choose(page, /^uno/);
  await sees(page, "the answer is empty");
  await page.locator("#edit-answer").fill("dos");
  await choose(page, /^uno/);
  await choose(page, /^dos/);
  await page.locator("#edit-notes[value='saved by leaving it']").waitFor();
  await page.getByRole("button", { name: "Undo editing cards" }).dblclick();
  await sees(page, "Undone: editing cards (dos).");
  await sees(page, "Undo changing tags");

  await press(page, "Edit as text");
  await page.locator("#text").fill("uno | one | Week 1\ndos | a pair | Week 1");
  await page.getByRole("cell", { name: "a pair" }).waitFor();
  await check(page, "editor-text");
  await page.goBack();
  await press(page, "Go on with your unsaved text");
  await press(page, "Save");
  await sees(page, "0 added, 1 changed, 0 removed.");
  await page.goBack();
  await choose(page, "Rename");
  await check(page, "manage");
  await page.locator("#file").setInputFiles(file("next.txt", "uno, a single\ndos, two\nseis, six"));
  await sees(page, "1 added, 1 changed, 1 removed.");
  await check(page, "update");
  await press(page, "Yes, update it");
  await choose(page, "Rename");
  await download(page, "Export as CSV", "exported.csv");
  assert.equal(run(["deck", "show", "exported.csv", "--format=csv"]), "answer,clue,tags\nuno,a single,Week 1\ndos,a pair,Week 1\nseis,six,\n");
  await press(page, "Remove this list");
  await sees(page, "Removed Pasted words.");
  await page.reload();
  await page.getByText("Removed lists (1)").click();
  await check(page, "removed");
  await press(page, "Put it back");
  await sees(page, "3 cards");
});

test("a misread file is mended in its preview, and several files become several lists", async () => {
  const page = await visit(WHOLE_PAGE, PHONE);
  const sample = (name) => fromRoot(`tests/samples/${name}`);
  await page.locator("#file").setInputFiles([sample("header-unknown-transliteration.csv"), sample("pasted-worksheet.txt")]);
  await sees(page, "Keep all 2 lists");
  await check(page, "several");
  await choose(page, "Check the list");
  await choose(page, /Rumah/);
  await page.getByRole("cell", { name: "Rumah", exact: true }).waitFor();
  await page.getByLabel("5: Arti (EN)").selectOption("answer");
  await page.locator("td:first-child", { hasText: "House" }).waitFor();
  assert.equal(await page.getByLabel("2: Kata Arab").inputValue(), "notes");
  await check(page, "reading-columns");
  await press(page, "Keep this list");

  await choose(page, "Check the list");
  await sees(page, "It has no clue.");
  await page.getByText("Edit the text").click();
  await page.locator("#text").fill(readFileSync(sample("pasted-worksheet.txt"), "utf8").replace("9. pez", "pez - fish"));
  await page.getByRole("cell", { name: "fish" }).waitFor();
  await page.reload();
  await page.getByRole("cell", { name: "fish" }).waitFor();
  await press(page, "Home");
  await choose(page, "not kept yet");
  await press(page, "Keep this list");
  await press(page, "Home");
  await press(page, "Choose several");
  for (const name of ["header-unknown", "pasted-worksheet"]) await page.getByLabel(name).check();
  await press(page, "Use these together");
  await sees(page, "12 cards");
  await check(page, "together");
});

test("no screen of a list has English on it in another language", async () => {
  const page = await visit(WHOLE_PAGE, { ...PHONE, locale: "ar" });
  const look = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await page.evaluate(() => document.querySelectorAll("details").forEach((one) => (one.open = true)));
    await page.evaluate(() => document.querySelectorAll("#language, #interface").forEach((one) => (one.hidden = true)));
    const names = /guesswork|Anki|CSV|SCORM|UTF|txt|png|a_c/g;
    assert.deepEqual((await page.locator("main").innerText()).replace(names, "").match(/[a-z]{3,}/gi), null, name);
    await check(page, `ar-${name}`);
  };
  const act = (action) => page.locator(`[data-action=${action}] button, button[value=${action}]`).first().click();
  await look("home", ".starter");
  await page.locator("#file").setInputFiles({ ...file("1.png", ""), buffer: Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0]) });
  await look("refused", ".alert");
  await act("home");
  await page.locator("#file").setInputFiles(file("1.txt", "Слова недели\nкот, 猫\nпёс, 狗\n, 牛\nрыба, 鱼\nлев\nкот, 猫"));
  await look("reading", ".rows");
  await act("keep");
  await look("list", ".starter");
  for (const [action, selector] of [["teacher", "#teams"], ["manage", "#name"], ["cards", ".deck"], ["stats", "h1"]]) {
    await act(action);
    await page.locator("[data-action=up]").waitFor();
    await look(action, selector);
    await act("up");
  }
});
