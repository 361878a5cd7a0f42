// The page from file://, in Chromium and in Firefox, which FIREFOX may name.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { WHOLE_PAGE, fromRoot, home, pathOf, run } from "./program.js";

const BROWSERS = {
  Chromium: { executablePath: pathOf("CHROMIUM", "chromium"), args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] },
  Firefox: { browser: "firefox", executablePath: pathOf("FIREFOX", "firefox-esr firefox | head -1") },
};

/** Each game with its deck, and lines to type over and over. */
const GAMES = [
  ["puzzle", "words", "e a ? r t z q o n"],
  ["quiz", "spanish", "casa ? agua"],
  ["title", "books", "the of ? and a night ? war"],
];

const text = (page) => page.evaluate(() => document.querySelector("main").innerText);
const sees = (page, words) => page.waitForFunction((words) => document.querySelector("main").innerText.includes(words), { polling: 20 }, words);
const press = (page, name) => page.locator(`button ::-p-text(${name})`).click();

/** Types a line or, without one, goes on, and waits until that is painted. */
async function enter(page, line) {
  await page.evaluate((line) => {
    if (line) document.querySelector("#guess").value = line;
    document.querySelector(line ? "form.entry" : "form.next").requestSubmit();
  }, line);
  await page.waitForFunction("play.queue.length === 0", { polling: 5 });
}

/** Plays three rounds. Gives the lines, and the board and the guesses left before each. */
async function playThree(page, lines) {
  const [typed, states] = [[], []];
  for (let round = 0; round < 3; round++) {
    while (await page.$("#guess")) {
      states.push(await page.evaluate(() => {
        const board = [...document.querySelectorAll(".board .word > *")].map((tile) => tile.textContent).join("");
        return `${board} ${parseInt(document.querySelector(".remaining").textContent)}`;
      }));
      typed.push(typed.length > 60 ? `x${typed.length}` : lines[typed.length % lines.length]);
      await enter(page, typed.at(-1));
    }
    await enter(page);
  }
  return [typed, states];
}

/** The same states, from the program's transcript. */
function statesIn(transcript) {
  const prompts = transcript.matchAll(/(?:^(?:The \w+ so far is|Hint:) (.*)\n)?^.*\((\d+) \w+ remaining\)/gm);
  return [...prompts].map(([, board = "", left]) => `${board.replaceAll(" ", "")} ${left}`);
}

for (const [name, options] of Object.entries(BROWSERS)) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await puppeteer.launch(options)));
    after(() => browser.close());

    async function open(url, first) {
      const page = await browser.newPage();
      page.on("pageerror", (error) => assert.fail(error));
      await page.goto(url);
      await sees(page, first);
      return page;
    }

    test("seeded games and hand-outs go as the program's do, move for move", async () => {
      for (const [game, deck, lines] of GAMES) {
        run(["page", deck, "--game", game, "--seed", "7", "--rounds", "3", "-o", "seeded.html"]);
        for (const url of [`${WHOLE_PAGE}#game=${game}&list=builtin:${deck}&seed=7`, pathToFileURL(join(home, "seeded.html")).href]) {
          const page = await open(url, "Round 1");
          const [typed, states] = await playThree(page, lines.split(" "));
          const transcript = run([game, deck, "--seed", "7", "--rounds", "3", "--no-save"], `${typed.join("\n")}\n`);
          assert.deepEqual(states, statesIn(transcript), url);
          await page.close();
        }
      }
    });

    test("a list is kept, and two tabs lose no round", async () => {
      const first = await open(`${WHOLE_PAGE}#home`, "Add a list");
      await (await first.$("#file")).uploadFile(fromRoot("tests/samples/class.xlsx"));
      await sees(first, "coche, carro");
      await press(first, "Keep this list");
      await sees(first, "For teachers");
      const tabs = [first, await open(`${WHOLE_PAGE}#home`, "3 cards")];
      await press(tabs[1], "3 cards");
      for (const tab of tabs) {
        await tab.bringToFront();
        await press(tab, "Spanish Quiz");
        await sees(tab, "Round 1");
      }
      for (let move = 0; move < 8; move++) await Promise.all(tabs.map((tab) => enter(tab, move % 4 < 3 ? "x" : undefined)));
      await Promise.all(tabs.map((tab) => tab.close()));
      const later = await open(`${WHOLE_PAGE}#home`, "3 cards");
      await press(later, "3 cards");
      await sees(later, "For teachers");
      await press(later, "Stats");
      await sees(later, "Daily streak");
      assert.match(await text(later), /Quiz\s+4\s+0/);
    });

    test("a hand-out resumes after a reload", async () => {
      writeFileSync(join(home, "two.txt"), "uno|one\ndos|two\n");
      run(["page", "two.txt", "-o", "two.html"]);
      const page = await open(pathToFileURL(join(home, "two.html")).href, "Round 1 of 2");
      await enter(page, "x");
      await page.reload();
      await sees(page, "2 tries left");
    });
  });
}
