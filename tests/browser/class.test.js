// A teacher and pupils, in real Chromium. GUESSWORK names the binary and CHROMIUM the browser.
// With SHOTS set to a folder, a picture of every page that is checked is left there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const binary = process.env.GUESSWORK ?? fromRoot("target/debug/guesswork");
const home = mkdtempSync(join(tmpdir(), "guesswork-"));
const env = { ...process.env, GUESSWORK_HOME: home };
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
let server, browser, hostUrl;

before(async () => {
  server = spawn(binary, ["serve", "--port", "0"], { env, stdio: ["ignore", "pipe", "inherit"] });
  for await (const line of createInterface(server.stdout)) {
    hostUrl ??= line.replace("Host: ", "");
    if (line.includes("Ctrl-C")) break;
  }
  const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  server.kill();
  rmSync(home, { recursive: true, force: true, maxRetries: 3 });
});

/** A page in a browser of its own, which fails the test on any script error. */
async function visit(url, options) {
  const page = await (await browser.newContext(options)).newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(url);
  return page;
}

const sees = (page, text) => page.getByText(text).first().waitFor();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name }).click();

/** Checks a page in light and dark: no axe-core violation, and no sideways scrolling. */
async function check(page, name) {
  await page.waitForLoadState();
  await page.evaluate(axe.source);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate("axe.run()");
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], name);
    if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, `${name}-${colorScheme}.png`), fullPage: true });
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
}

/** Opens a room on pasted words, and gives the host's page and the players' link. */
async function openRoom(words, game) {
  const host = await visit(hostUrl, DESKTOP);
  await host.locator("#words").fill(words);
  await press(host, "Use these words");
  await host.getByLabel(game).check();
  await press(host, "Open a room");
  return [host, await host.locator(".invitation a").getAttribute("href")];
}

async function joinRoom(link, name, options) {
  const page = await visit(link, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await sees(page, "Round 1");
  await page.waitForLoadState();
  return page;
}

async function guess(page, text, verdict) {
  await page.locator("#guess").fill(text);
  await page.keyboard.press("Enter");
  await sees(page, verdict);
  await page.waitForLoadState();
}

test("a spreadsheet becomes a quiz for two, with a live board and results", async () => {
  const host = await visit(hostUrl, DESKTOP);
  await check(host, "host");
  await host.locator("#file").setInputFiles(fromRoot("tests/samples/class.xlsx"));
  await press(host, "Upload");
  await host.getByLabel("Clue column").selectOption("none");
  await press(host, "Read it again");
  await host.getByLabel("Clue column").selectOption("");
  await press(host, "Read it again");
  await sees(host, "coche, carro");
  await check(host, "list");
  await host.getByLabel("Klingon Quiz").check();
  await press(host, "Open a room");
  const link = await host.locator(".invitation a").getAttribute("href");

  const first = await visit(new URL(link).origin, PHONE);
  await check(first, "code");
  await first.getByLabel("Room code").fill(await host.locator(".join-code").innerText());
  await press(first, "Go");
  await sees(first, "Your name");
  await check(first, "join");
  await first.keyboard.type("Pupil one\n");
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
  assert.equal(await host.getByText("año").count(), 0);
  await check(host, "room");
  await check(await visit(new URL(await host.getByRole("link", { name: "project" }).getAttribute("href"), link).href, DESKTOP), "board");
  await follow(host, "Show answers");
  await sees(host, "año");
  const [download] = await Promise.all([host.waitForEvent("download"), follow(host, "Download results")]);
  assert.match(readFileSync(await download.path(), "utf8"), /\nPupil one,3,3,3,.*won with help/);

  await host.setViewportSize(PHONE.viewport);
  await check(host, "room-phone");
  await follow(host, "Pupil one");
  await sees(host, "Remove this player");
  await check(host, "player");
  await follow(host, "Back to the room");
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
  await phone.goBack();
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
  await guess(phone, "dog", 'Incorrect. "dog" is not in the title.');
  await check(phone, "title");
  await guess(phone, "QUIT", "You guessed 2 out of the 5 title words in 2 attempts.");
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

test("a worksheet prints with its key on a page of its own", async () => {
  for (const [deck, format] of [["words", "A4"], ["spanish", "Letter"], ["books", "A4"]]) {
    const page = await visit("about:blank", DESKTOP);
    await page.setContent(execFileSync(binary, ["print", deck, "--rounds", "8", "--seed", "1"], { env }).toString());
    await check(page, `worksheet-${deck}`);
    const pdf = await page.pdf({ format, path: process.env.SHOTS && join(process.env.SHOTS, `${deck}.pdf`) });
    assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 2, deck);
  }
});

test("every script has keys that fit a phone and win its words", async () => {
  const words = { hindi: ["किताब", "कतब"], korean: ["학교", "ㄱ"], thai: ["น้ำ", "น"], kana: ["テレビ", "てれび"], han: ["老师", "老师"], arabic: ["أَسَد", "اسد"] };
  for (const [name, [word, keys]] of Object.entries(words)) {
    const phone = await joinRoom((await openRoom(word, "Word Puzzle"))[1], "Pupil one", PHONE);
    await check(phone, `keys-${name}`);
    for (const key of keys) {
      await Promise.all([phone.waitForEvent("load"), phone.getByRole("button", { name: key, exact: true }).tap()]);
    }
    await sees(phone, "Good job!");
  }
});
