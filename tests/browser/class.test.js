// A lesson: a list becomes a room, and each game is played in it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { DESKTOP, PHONE, check, follow, guess, press, sees, visit } from "./chromium.js";
import { fromRoot } from "./program.js";
import { hostUrl, joinRoom, openRoom } from "./room.js";

test("a spreadsheet becomes a quiz for two, with a live board and results", async () => {
  const host = await visit(hostUrl, DESKTOP);
  await check(host, "host");
  await host.locator("#file").setInputFiles(fromRoot("tests/samples/class.xlsx"));
  await press(host, "Upload");
  await host.getByLabel("Clue column").selectOption("none");
  await host.getByRole("cell", { name: "car", exact: true }).waitFor({ state: "detached" });
  await host.getByLabel("Clue column").selectOption("");
  await host.getByLabel("Rounds").fill("3");
  await Promise.all([host.waitForEvent("load"), host.keyboard.press("Enter")]);
  await sees(host, "3 rounds, with 3 attempts each");
  await check(host, "list");
  await host.getByLabel("Spanish Quiz").check();
  await press(host, "Open a room");
  const link = await host.locator(".invitation a").getAttribute("href");

  const first = await visit(new URL(link).origin, PHONE);
  await check(first, "code");
  await first.getByLabel("Room code").fill(await host.locator(".join-code").innerText());
  await press(first, "Go");
  await sees(first, "Your name");
  await check(first, "join");
  await first.locator("#name").pressSequentially("Pupil one\n");
  const second = await joinRoom(link, "Pupil two", { ...PHONE, javaScriptEnabled: false });

  const answers = { year: "año", car: "carro", dog: "perro" };
  for (const page of [first, second]) {
    for (let round = 1; round <= 3; round++) {
      await sees(page, `Round ${round} of 3`);
      const answer = answers[(await page.locator(".question").innerText()).split('"')[1]];
      if (page === first && answer === "año") {
        await guess(page, "ano", "Almost: check the accents.");
        await check(page, "quiz");
        await page.keyboard.type("a");
        await press(page, "ñ");
        await page.keyboard.type("o\n");
        await sees(page, "Correct!");
        await check(page, "quiz-over");
      } else {
        await guess(page, answer, "Correct!");
      }
      await press(page, round < 3 ? "Next round" : "See how you did");
    }
    await sees(page, "Score: 3 out of 3 rounds.");
  }
  await sees(first, "To practise");
  await check(first, "summary");

  await host.getByRole("row", { name: "Pupil two 3 of 3" }).waitFor();
  assert.equal(await host.getByText("año", { exact: true }).count(), 0);
  await check(host, "room");
  await follow(host, "Show answers");
  await sees(host, "año");
  const [download] = await Promise.all([host.waitForEvent("download"), follow(host, "Download results")]);
  assert.match(readFileSync(await download.path(), "utf8"), /\nPupil one,3,3,3,.*won with help/);

  await host.setViewportSize(PHONE.viewport);
  await check(host, "room-phone");
  await follow(host, "Pupil one");
  await sees(host, "Remove this player");
  await check(host, "player");
  await follow(host, "Remove this player");
  await press(host, "Remove them");
  await sees(host, "1 player");
  await follow(host, "Delete room");
  await sees(host, "for good");
  await check(host, "delete");
  await press(host, "Delete it");
  await sees(host, "Choose a list");
  await first.reload();
  await check(first, "sorry");
});

test("the puzzle takes taps and keys, and a reload, back or double tap is free", async () => {
  const [host, link] = await openRoom("watermelon, a big green fruit", "Word Puzzle");
  const phone = await joinRoom(link, "Pupil one", PHONE);
  await phone.getByRole("button", { name: "z", exact: true }).dblclick();
  await sees(phone, "3 guesses remaining");
  await phone.reload();
  await phone.getByRole("button", { name: "e", exact: true }).tap();
  await sees(phone, "Yes, the word has e.");
  await phone.goto(link);
  await sees(phone, "3 guesses remaining");
  await check(phone, "puzzle");

  await press(host, "Play on this screen");
  await sees(host, "Round 1");
  await host.waitForLoadState();
  for (const letter of "wqt") {
    await host.keyboard.press(letter);
    await sees(host, new RegExp(`has (no )?${letter}\\.`));
    await host.waitForLoadState();
  }
  await check(host, "puzzle-desktop");
  await guess(host, "watermelon", "Good job! You found the word watermelon!");
});

test("a title is guessed word by word", async () => {
  const [, link] = await openRoom("The Hound of the Baskervilles|Arthur Conan Doyle|1902|Mystery", "Book Title");
  const phone = await joinRoom(link, "Pupil one", PHONE);
  await guess(phone, "THE", 'Correct! "THE" is in the title.');
  await guess(phone, "dog", 'No, "dog" is not in the title.');
  await check(phone, "title");
  await guess(phone, "QUIT", "Give up on this one?");
  await check(phone, "stop");
  await press(phone, "Yes, show me the answer");
  await sees(phone, "You found 2 of the 5 words in 2 tries.");
  await check(phone, "title-over");
});

test("a right-to-left deck starts at the right", async () => {
  const [, link] = await openRoom("Hebrew,English\nשלום,peace", "Word Puzzle");
  const phone = await joinRoom(link, "תלמיד", PHONE);
  await press(phone, "ש");
  await sees(phone, "Yes, the word has");
  const [shown, blank] = await Promise.all([".tile.shown", ".tile.blank"].map((tile) => phone.locator(tile).first().boundingBox()));
  assert.ok(shown.x > blank.x);
  await check(phone, "hebrew");
});

test("every script has keys that fit a phone and win its words", async () => {
  const words = { hindi: ["किताब", "कतब"], korean: ["학교", "ㄱ"], thai: ["น้ำ", "น"], kana: ["テレビ", "てれび"], han: ["老师", "老师"], arabic: ["أَسَد", "اسد"] };
  for (const [name, [word, keys]] of Object.entries(words)) {
    const phone = await joinRoom((await openRoom(word, "Word Puzzle"))[1], "Pupil one", PHONE);
    await check(phone, `keys-${name}`);
    for (const key of keys) {
      await phone.getByRole("button", { name: key, exact: true }).tap();
    }
    await sees(phone, "Good job!");
  }
});
