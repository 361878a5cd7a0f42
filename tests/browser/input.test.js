// Fast fingers on a slow or broken network.
import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, check, sees } from "./chromium.js";
import { joinRoom, openRoom, startServer, stopServer } from "./room.js";

/** A pupil whose every request takes 400 ms. */
async function slowPupil(words, game) {
  const page = await joinRoom((await openRoom(words, game))[1], "Bea", PHONE);
  await page.route("**/r/*", (route) => setTimeout(() => route.continue(), 400));
  return page;
}

const type = (page, text) => page.keyboard.type(text, { delay: 100 });
const tried = async (page) => (await page.locator(".tried bdi").allInnerTexts()).join(" ");
const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

test("lines typed at ten keys a second are each charged once and whole", async () => {
  const page = await slowPupil("The House of Night|A. Writer|1999", "Book Title");
  await type(page, "house\nnight\ncat\nof\nth");
  await sees(page, "6 tries left");
  assert.equal(await tried(page), "house night cat of");
  assert.equal(await page.locator("#guess").inputValue(), "th");
});

test("typing goes on through the end of a round into the next", async () => {
  const page = await slowPupil("uno, one\nuno, a", "Quiz");
  await type(page, "uno\n\nuno\n\n");
  await sees(page, "Score: 2 out of 2 rounds.");
});

test("quick keys and taps all count, and none after the word is found", async () => {
  const page = await slowPupil("planet, a world\nplanet, it orbits", "Word Puzzle");
  const keys = await Promise.all([..."pzzl"].map(async (key) => middle(await button(page, key).boundingBox())));
  for (const key of keys) await page.touchscreen.tap(...key);
  await type(page, "an");
  await sees(page, "the word has n.");
  assert.equal(await tried(page), "p z l a n");
  assert.deepEqual(middle(await button(page, "p").or(button(page, "p, right")).boundingBox()), keys[0]);
  await type(page, "etxx\nq");
  await sees(page, "the word has no q");
  assert.equal(await tried(page), "q");
});

test("a double tap never buys a hint, and a long message moves no key", async () => {
  const page = await joinRoom((await openRoom("uno, 1\nuno, 2", "Quiz"))[1], "Bea", PHONE);
  const hint = middle(await button(page, /Hint/).boundingBox());
  await page.locator("#guess").pressSequentially("una\n");
  await sees(page, "Almost");
  assert.deepEqual(middle(await button(page, /Hint/).boundingBox()), hint);
  await page.keyboard.type("uno\n");
  // Wherever the next page puts its hint, the second tap is not for it.
  await button(page, "Next round").evaluate((next, [x, y]) => (next.style = `position: fixed; margin: 0; top: ${y - 20}px; left: ${x - 99}px`), hint);
  const [browser, start] = [await page.context().newCDPSession(page), Date.now() / 1000];
  // Each tap has its own time, so that a slow machine cannot part a pair.
  const tap = async (seconds) => {
    for (const type of ["mousePressed", "mouseReleased"]) {
      await browser.send("Input.dispatchMouseEvent", { type, x: hint[0], y: hint[1], button: "left", clickCount: 1, timestamp: start + seconds });
    }
    await page.waitForTimeout(700);
  };
  for (const seconds of [0, 0.3]) await tap(seconds);
  await sees(page, "3 tries left");
  for (const seconds of [1, 1.3]) await tap(seconds);
  await sees(page, "2 tries left");
});

test("a lost connection says so, and its guesses arrive once", async () => {
  const page = await joinRoom((await openRoom("planet, a world", "Word Puzzle"))[1], "Bea", PHONE);
  await page.route("**/r/*", async (route) => route.fetch().catch(() => {}).then(() => route.abort()), { times: 1 });
  await page.keyboard.type("z");
  await sees(page, "3 guesses remaining");
  await stopServer();
  await page.keyboard.type("qp");
  await sees(page, "The connection is lost");
  await check(page, "offline");
  await startServer();
  await sees(page, "the word has p.");
  assert.equal(await tried(page), "z q p");
  assert.ok(await page.locator("#offline").isHidden());
});

test("in a test, an answer counts only for the question that was on screen", async () => {
  const [host, link] = await openRoom("friend\nbecause\npeople", "Test");
  const page = await joinRoom(link, "Bea", PHONE);
  await stopServer();
  await page.keyboard.type("friend\nfriend\nbecause\n");
  await button(page, "I don't know").press("Enter");
  await sees(page, "The connection is lost");
  await page.locator("#guess").pressSequentially("friend");
  assert.equal(await page.locator("#guess").inputValue(), "friend");
  await startServer();
  await sees(page, "Number 2 of 3");
  assert.equal(await page.locator("#guess").inputValue(), "");
  await page.keyboard.type("fro");
  await button(page, "I don't know").click();
  await sees(page, "Number 3 of 3");
  await button(page, "I don't know").click();
  await page.locator("#guess").focus();
  await page.keyboard.type("because\n");
  await sees(page, "handed in");
  const answers = await (await fetch(`${host.url()}/answers.csv`)).text();
  assert.deepEqual(answers.trim().split("\n").slice(1).map((row) => row.split(",")[4]), ["friend", "", "because"]);
});

test("words that are typed past the end of a round never run together", async () => {
  const titles = "Dark Night|A. Writer|1999\nNight Dark|A. Writer|1998";
  for (const page of [await slowPupil(titles, "Book Title"), await joinRoom((await openRoom(titles, "Book Title"))[1], "Bea", PHONE)]) {
    await type(page, "dark\nnight\n");
    await sees(page, "You found the whole title");
    await type(page, "the\nof\n");
    await sees(page, "9 tries left");
    assert.equal(await tried(page), "of");
  }
});
