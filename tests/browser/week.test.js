// A teacher's week: spellings, a test, the projector and paper.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { DESKTOP, PHONE, check, follow, guess, press, sees, sheets, visit, wordToSay } from "./chromium.js";
import { binary, env, fromRoot } from "./program.js";
import { hostUrl, joinRoom, openRoom, startServer, stopServer } from "./room.js";

const PROJECTOR = { width: 1280, height: 720 };
const SPELLINGS = "would\ncould\nbecause";

async function fitsTheScreen(page, name) {
  await check(page, name);
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight), `${name} is too tall`);
}

test("two pupils share a device, and look at the spellings first", async () => {
  const [, link] = await openRoom(SPELLINGS, "Word Puzzle");
  const page = await visit(link, PHONE);
  await page.locator("#name").pressSequentially("Bea\n");
  await sees(page, "because");
  await check(page, "look");
  const [pin] = (await page.locator(".pin").innerText()).match(/\d+/);
  await press(page, "I am ready");
  await sees(page, "10 guesses remaining");
  await check(page, "spelling");
  await page.keyboard.type("z");
  await sees(page, "9 guesses remaining");

  const next = await page.context().newPage();
  await next.goto(link);
  await follow(next, "Not Bea?");
  await next.getByLabel("Your name").fill("Cal");
  await press(next, "Join");
  await sees(next, "10 guesses remaining");
  await page.keyboard.type("q");
  await sees(page, "another player's");
  await page.locator("#name").pressSequentially("Bea\n");
  await page.getByLabel("Your PIN").fill(pin);
  await check(page, "pin");
  await press(page, "Get my game back");
  await press(page, "I am ready");
  await sees(page, "9 guesses remaining");
});

test("a dictation is marked, overruled, released and practised", async () => {
  const [host, link] = await openRoom(SPELLINGS, "Test");
  const words = await host.locator(".dictation li").allInnerTexts();
  const pupil = await joinRoom(link, "Bea", PHONE);
  await check(pupil, "test");
  for (const [at, word] of words.entries()) {
    await sees(pupil, `Number ${at + 1}`);
    await pupil.keyboard.type(word === "because" ? "because\n" : "wood\n");
  }
  await sees(pupil, "handed in");
  await check(pupil, "handed-in");
  await host.getByRole("row", { name: "Bea 3 of 3" }).waitFor();
  await check(host, "test-room");
  await follow(host, "Check the marks");
  await host.getByRole("row", { name: "would" }).getByRole("button").click();
  await sees(host, "by you");
  await check(host, "marks");
  await follow(host, "Back to the room");
  await press(host, "End the test and release the marks");
  await sees(pupil, "2 out of 3");
  await check(pupil, "test-marks");
  await press(pupil, "Practise these");
  await pupil.getByText("Cover it", { exact: true }).click();
  await guess(pupil, "could", "Correct!");
});

test("the board fits a class, and follows its room", async () => {
  const [host, link] = await openRoom("Français,English\nle chat,the cat\nl'été,summer", "French Quiz");
  const board = await visit(new URL(await host.getByRole("link", { name: "project" }).getAttribute("href"), link).href, { viewport: PROJECTOR });
  for (let number = 1; number <= 35; number++) {
    const joined = await fetch(link, { method: "POST", body: new URLSearchParams({ name: `Pupil ${number}` }), redirect: "manual" });
    const headers = { cookie: joined.headers.get("set-cookie") };
    for (const line of ["le chat", "l'été"].slice(0, number % 3)) await fetch(link, { method: "POST", headers, body: new URLSearchParams({ guess: line }) });
  }
  await sees(board, "35 players");
  await fitsTheScreen(board, "board");
  await press(host, "Close room");
  await sees(board, "This room is closed.");
  await press(host, "Open room again");
  await board.locator(".join-code").waitFor();
  await stopServer();
  await sees(board, "The connection is lost");
  await startServer();
  await follow(host, "Delete room");
  await press(host, "Delete it");
  await sees(board, "It was deleted");
  await check(board, "board-gone");
});

test("teams play each game in large type", async () => {
  const lists = { "Word Puzzle": "watermelon, a big green fruit", Quiz: "Français,Clue\nla pomme,🍎", "Book Title": "The Hound of the Baskervilles|Arthur Conan Doyle|1902|Mystery" };
  for (const [game, words] of Object.entries(lists)) {
    const [host] = await openRoom(words, game);
    await host.setViewportSize(PROJECTOR);
    await host.getByLabel("Teams").selectOption("3");
    await press(host, "Play on this screen");
    assert.doesNotMatch(host.url(), /host/);
    await guess(host, "e", "Team 2 0 your turn");
    await fitsTheScreen(host, `projector-${game}`);
    await guess(host, words.match(/watermelon|la pomme|The.*les/)[0], "Team 2 3");
    await fitsTheScreen(host, `projector-won-${game}`);
    await host.keyboard.press("Enter");
    await sees(host, "winner!");
    await fitsTheScreen(host, "projector-end");
  }
});

test("a dictation for six teams fits a projector, however it is answered", async () => {
  const words = ["necessary", "beautiful", "accidentally", "different"].map((word) => `${word}, We all had to write ${word} on the board before we went out to play.`);
  for (const way of ["typing", "tiles", "choice"]) {
    const [host] = await openRoom(words.join("\n"), "Spelling", way);
    await host.setViewportSize(PROJECTOR);
    await host.getByLabel("Teams").selectOption("6");
    await press(host, "Play on this screen");
    const word = await wordToSay(host);
    await host.getByText("Cover it", { exact: true }).click();
    for (const left of ["3 tries left", "2 tries left", "1 try left"]) {
      await sees(host, left);
      await fitsTheScreen(host, `projector-${way}-${left[0]}`);
      // A quicker tap would be half of a double one.
      await host.waitForTimeout(500);
      const wrong = host.locator(".options, .loose").locator("button:not(.wrong)").filter({ hasNotText: word }).first();
      await (way === "typing" ? host.getByRole("textbox").pressSequentially(`${word.slice(1)}\n`) : wrong.click());
      if (way === "tiles") await press(host, "Check");
    }
    await sees(host, "The answer is");
    await fitsTheScreen(host, `projector-${way}-0`);
  }
});

test("a package's pictures show and its sounds play", async () => {
  const host = await visit(hostUrl, DESKTOP);
  await host.locator("#file").setInputFiles(fromRoot("tests/anki/with-media.apkg"));
  await press(host, "Upload");
  await host.getByRole("radio", { name: "Quiz" }).check();
  await press(host, "Open a room");
  const pupil = await joinRoom(await host.locator(".invitation a").getAttribute("href"), "Bea", PHONE);
  for (let round = 1; round <= 4; round++) {
    await sees(pupil, `Round ${round} of 4`);
    if (await pupil.locator("img").count()) await check(pupil, "picture");
    await pupil.keyboard.type("x\nx\nx\n");
    await sees(pupil, "The answer is");
    await pupil.waitForFunction(() => [...document.querySelectorAll("img, audio")].every((one) => one.naturalWidth > 0 || one.currentTime > 0));
    await pupil.keyboard.press("Enter");
  }
  await sees(pupil, "To practise");
  await check(pupil, "picture-summary");
});

test("the host prints from an address without the key", async () => {
  const [host] = await openRoom(SPELLINGS, "Word Puzzle");
  await host.getByLabel("Title").fill("Week 3");
  await host.getByLabel("Kind of sheet").selectOption("cover");
  await press(host, "Print a worksheet");
  await sees(host, "Try 3");
  assert.doesNotMatch(host.url(), /host/);
  await host.evaluate(() => (window.print = () => (document.title = "printed")));
  await press(host, "Print");
  assert.equal(await host.title(), "printed");
  await check(host, "look-cover");
  assert.equal(await sheets(host, "look-cover", "A4"), 1);
});

test("a worksheet fits one sheet, with its key on another", async () => {
  const commands = ["words --rounds 12 --word-bank", "spanish --rounds 40 --word-bank", "books --rounds 8", "words --game quiz --rounds 20", "tests/anki/with-media.apkg --game quiz"];
  for (const [number, command] of commands.entries()) {
    const page = await visit("about:blank", DESKTOP);
    await page.setContent(execFileSync(binary, ["print", ...command.split(" "), "--seed", "1"], { env, cwd: fromRoot("") }).toString());
    await check(page, `worksheet-${number}`);
    for (const format of ["A4", "Letter"]) assert.equal(await sheets(page, `worksheet-${number}`, format), 2, command);
  }
});

test("a room follows the browser's language", async () => {
  const [, link] = await openRoom("Spanish,English\nperro,dog", "Quiz");
  const page = await visit(link, { ...PHONE, locale: "ar-EG" });
  assert.equal(await page.locator("html").getAttribute("dir"), "rtl");
  await page.locator("#name").pressSequentially("Bea\n");
  await page.locator("#guess").fill("pero");
  await page.keyboard.press("Enter");
  await page.locator(".verdict.wrong").waitFor();
  assert.doesNotMatch((await page.locator("main").innerText()).replace(/Bea|dog|per_?o/g, ""), /[a-z]{2}/i);
  await check(page, "arabic");
});
