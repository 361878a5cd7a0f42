// Flipping and grading, by finger and by key, and the settings around a review.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, check, choose, guess, keep, press, sees, visit } from "./chromium.js";
import { WHOLE_PAGE } from "./program.js";

const SENTENCES = "Ich bin sehr müde.|I am very tired.\nEs regnet schon wieder.|It is raining again.\nWir gehen nach Hause.|We are going home.";

test("sentences are offered flipping, and are graded with keys or with buttons that stay in one place", async () => {
  const page = await visit(WHOLE_PAGE, PHONE);
  await keep(page, SENTENCES);
  await choose(page, "a little every day");
  await sees(page, "Would you rather");
  await check(page, "flip-offer");
  await press(page, "Flip and grade");
  await sees(page, "Show the answer");
  await page.keyboard.press("Space");
  await sees(page, "Ich bin sehr müde.");
  await check(page, "flip-back");
  await page.keyboard.press("4");
  await sees(page, "It is raining again.");
  await page.keyboard.press("3");
  const before = await page.locator(".grading").boundingBox();
  await press(page, "Show the answer");
  await sees(page, "Es regnet");
  assert.deepEqual(await page.locator(".grading").boundingBox(), before);
  await page.reload();
  await sees(page, "Es regnet");
  for (const [key, text] of [["Enter", "1 card left"], ["<", "It is raining again."], ["Space", "Es regnet"], ["4", "1 card left"], ["Space", "How well"], ["4", "Finished"], ["Control+z", "1 card left"]]) {
    await page.keyboard.press(key);
    await sees(page, text);
  }
});

test("a sentence that does not match is compared, and a second Enter does not grade it", async () => {
  const page = await visit(WHOLE_PAGE, DESKTOP);
  await keep(page, "tests/anki/question-lines.apkg");
  await choose(page, /^Review (remember|\d)/);
  await page.getByText("New card").or(page.locator("#guess")).first().waitFor();
  while (!(await page.getByText("morgen in die Schule").count()) || !(await page.locator("#guess").count())) {
    const step = await page.locator("[name=step]").first().inputValue();
    await page.keyboard.press((await page.locator("#guess").count()) ? "@" : "Enter");
    await page.locator(`[name=step][value="${Number(step) + 1}"]`).first().waitFor({ state: "attached" });
  }
  assert.deepEqual(await page.locator("#clues .side p").allInnerTexts(), ["Sie bringt das Buch", "morgen in die Schule zurück"]);
  await guess(page, "she takes the book back to school tomorrow", "The card says");
  await page.keyboard.press("Enter");
  await check(page, "flip-compared");
  assert.deepEqual(await page.locator("#back mark").allInnerTexts(), ["takes", "is", "taking"]);
});

test("the settings, the weights and the suspended cards are a step from the list", async () => {
  const page = await visit(WHOLE_PAGE, PHONE);
  await keep(page, "tests/anki/suspended.apkg");
  await press(page, "Review settings");
  await check(page, "review-settings");
  await press(page, "Optimise");
  await sees(page, "Optimising needs 64");
  await press(page, "Suspended cards (2)");
  await page.getByRole("searchbox").fill("gato");
  await page.waitForFunction(() => document.querySelectorAll(".suspended li").length === 1);
  await check(page, "suspended");
  await press(page, "Bring back");
  await sees(page, "Brought back: 1 card.");
});

test("Klingon's letters are explained, and each word is said once its round is over", async () => {
  const page = await visit(`${WHOLE_PAGE}#game=quiz&seed=2`, PHONE);
  await sees(page, "the catch in uh-oh");
  await check(page, "klingon-letters");
  await press(page, "D");
  await guess(page, "DuSaq", "check the capitals");
  assert.equal(await page.getByText("Say it").count(), 0);
  await guess(page, "DuSaQ", "Say it: dooh-shahkkh");
  await check(page, "klingon-said");
});
