// The page as an app on a phone: Back, Forward and reloads, small screens, keys and screen readers.
import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, check, choose, guess, keep, press, sees, visit } from "./chromium.js";
import { WHOLE_PAGE } from "./program.js";

const SMALL = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** What is left of that screen above a keyboard and under an address bar. */
const KEYBOARD_UP = { width: 360, height: 290 };

const JAPANESE = "Japanese,English\nありがとう,thank you\nさようなら,goodbye\nぎゅうにゅう,milk\nパン,bread";

/** Waits until each of some parts is whole within the screen. */
async function inView(page, parts) {
  const isInView = (part) => {
    const { top, bottom } = document.querySelector(part).getBoundingClientRect();
    return top >= 0 && bottom <= visualViewport.height + 1;
  };
  for (const part of parts) await page.waitForFunction(isInView, part);
}

test("Back and Forward pass through the screens, and a game goes on after each, a reload or a closed tab", async () => {
  const page = await visit(WHOLE_PAGE, SMALL);
  await keep(page, "uno|one\ndos|two");
  await choose(page, "type the translation");
  await guess(page, "?", "2 attempts");
  const hint = await page.locator(".board").innerText();
  for (const [step, text] of [["goBack", "For teachers"], ["goBack", "Built-in lists"], ["goForward", "For teachers"], ["goForward", "2 attempts"], ["reload", "2 attempts"]]) {
    await page[step]();
    await sees(page, text);
  }
  const next = await page.context().newPage();
  await page.close();
  await next.goto(WHOLE_PAGE);
  await sees(next, "2 attempts");
  assert.equal(await next.locator(".board").innerText(), hint);
  await next.goBack();
  await choose(next, /^Pasted words/);
  await sees(next, "For teachers");
  await press(next, "Stats");
  await press(next, "← Back");
  await sees(next, "For teachers");
  await next.goBack();
  await sees(next, "Built-in lists");
});

test("the projector keeps its scores through a reload", async () => {
  const page = await visit(WHOLE_PAGE, DESKTOP);
  await keep(page, "uno|one\nuno|a");
  await press(page, "For teachers");
  await page.getByLabel("Teams").selectOption("2");
  await press(page, "Play on this screen");
  await guess(page, "uno", "Team 1 3");
  await page.reload();
  await sees(page, "Team 1 3");
});

test("on a small phone the word, the verdict and the field stay in view, with the keyboard up too", async () => {
  const page = await visit(WHOLE_PAGE, SMALL);
  await keep(page, JAPANESE);
  await choose(page, "Word Puzzle");
  await page.locator(".keyboard button").last().tap();
  await page.locator("#verdict p").first().waitFor();
  await inView(page, [".board", "#verdict", "#guess", ".keyboard"]);
  await check(page, "japanese");
  const list = new URL(page.url());
  await page.goBack();
  await sees(page, "For teachers");
  const japanese = decodeURIComponent(page.url().split("?")[1]);
  for (const game of ["game=puzzle", `game=puzzle&${japanese}`, `game=quiz&${japanese}`, "game=quiz&list=builtin:spanish", "game=title&seed=3"]) {
    await page.setViewportSize(SMALL.viewport);
    list.hash = game;
    await page.goto(list.href);
    await page.waitForURL(/#game\?/);
    await page.locator("#guess").focus();
    await page.setViewportSize(KEYBOARD_UP);
    await page.keyboard.type("zq\n");
    await page.locator("#verdict p").first().waitFor();
    await inView(page, ["#clues", ".board", "#verdict", "#guess"]);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/keyboard-${game.replace(/\W/g, "").slice(0, 20)}.png` });
  }
});

test("a double tap on a game's tile spends no guess, and a verdict can finish the game", async () => {
  const page = await visit(WHOLE_PAGE, SMALL);
  await page.locator(".starter").first().waitFor();
  // The tile is put where the puzzle's keys will be.
  await page.locator(".starter").first().evaluate((tile) => (tile.style = "position: fixed; top: 400px; left: 0; height: 200px; z-index: 9"));
  const browser = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (point, seconds) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await browser.send("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1, timestamp: start + seconds });
    }
  };
  const first = { x: 160, y: 470 };
  await tap(first, 0);
  await page.locator(".keyboard").waitFor();
  // The word's length moves the keys, and the first tap may have been between two.
  const boxes = await page.locator(".keyboard button").evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
  const middles = boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  const distance = ({ x, y }) => Math.hypot(x - first.x, y - first.y);
  await tap(middles.sort((a, b) => distance(a) - distance(b))[0], 0.3);
  await page.keyboard.type("?");
  await sees(page, "Hint: the word has");
  assert.equal(await page.locator(".keyboard [aria-disabled]").count(), 1);
  await page.keyboard.type("zqxjvkwfy");
  await press(page, "Finish");
  await sees(page, "Score: 0 out of 1");
});

test("letters typed with Option or AltGr count, and the browser's own shortcuts do not", async () => {
  const page = await visit(WHOLE_PAGE, DESKTOP);
  await keep(page, "Polish,English\nłóżko,bed\nżółw,turtle");
  await choose(page, "Word Puzzle");
  await page.locator(".keyboard").waitFor();
  const keys = [{ key: "d", altKey: true }, { key: "c", ctrlKey: true }, { key: "ł", altKey: true }, { key: "ó", altKey: true, ctrlKey: true }, { key: "ż", modifierAltGraph: true }];
  for (const key of keys) await page.locator("body").dispatchEvent("keydown", key);
  await sees(page, "the word has ż");
  assert.deepEqual(await page.locator(".tried bdi").allInnerTexts(), ["ł", "ó", "ż"]);
});

test("a screen reader hears the word so far, and a key keeps the focus", async () => {
  const page = await visit(`${WHOLE_PAGE}#game=puzzle&list=builtin:fruit&seed=1`, DESKTOP);
  await page.getByRole("button", { name: "a", exact: true }).press("Enter");
  await page.getByRole("status").filter({ hasText: /The answer so far is .*blank, / }).waitFor();
  assert.equal(await page.locator(":focus").getAttribute("value"), "a");
  await page.keyboard.press("Enter");
  await page.keyboard.type("z");
  await sees(page, "has no z");
  assert.deepEqual(await page.locator(".tried bdi").allInnerTexts(), ["a", "z"]);
});

test("in Arabic the undo key is drawn as it is typed", async () => {
  const page = await visit(`${WHOLE_PAGE}#list?list=builtin:spanish`, { ...SMALL, locale: "ar" });
  await page.locator("[data-action=review] button").click();
  await page.locator(".commands [value='@']").click();
  assert.equal(await page.locator("[value='<'] kbd").evaluate((key) => getComputedStyle(key).direction), "ltr");
});

test("a word that is typed outside the field leaves its verdict on screen", async () => {
  const page = await visit(`${WHOLE_PAGE}#game=puzzle&seed=1`, DESKTOP);
  await sees(page, "4 guesses remaining");
  await page.keyboard.type("zqxjk\n", { delay: 60 });
  await page.waitForTimeout(700);
  assert.match(await page.locator("#verdict").innerText(), /the correct word was reindeer/);
  await page.keyboard.press("Enter");
  await sees(page, "Round 2");
});
