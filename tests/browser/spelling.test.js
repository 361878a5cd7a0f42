// Dictation, the ways to answer, and the settings that make a page easy to read.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, PHONE, check, choose, guess, keep, press, sees, sheets, visit, wordToSay } from "./chromium.js";
import { host } from "./host.js";
import { WHOLE_PAGE, home, run } from "./program.js";
import { openRoom } from "./room.js";

const SENTENCES = "their, The children put on their coats.\nthere, Put the box over there.\nhear, Can you hear the bell?\nhere, Come here at once.";

/**
 * Stands in for the browser's voices, of which there are none without a desktop. Each is `name lang`, and is not on
 * the device if its name is Far. As on iOS, nothing is said until something has been inside a tap.
 */
const withVoices = (...voices) => `
  window.said = [];
  let isUnlocked = false;
  const voices = ${JSON.stringify(voices)}.map((voice) => voice.split(" ")).map(([name, lang]) => ({ name, lang, voiceURI: name, localService: name !== "Far", default: false }));
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => voices, addEventListener() {}, cancel() {},
    speak({ text, voice, rate, onerror, onstart }) {
      isUnlocked ||= window.event?.type === "click";
      if (!isUnlocked) setTimeout(onerror, 0, { error: "not-allowed" });
      else if (text) setTimeout(() => onstart(said.push({ text, voice: voice.name, rate })));
    } } });`;

/** All that has been said since this was last asked, once anything has. */
async function heard(page) {
  await page.waitForFunction(() => window.said.length > 0);
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  return page.evaluate("said.splice(0)");
}

/** Taps a word's tiles into place. */
async function tapTiles(page, letters) {
  for (const letter of letters) await page.locator(`.loose [value="${letter}"]:not([aria-disabled])`).first().tap();
}

test("a word is dictated with its sentence, again and more slowly, and a miss is shown letter by letter", async () => {
  const page = await visit(WHOLE_PAGE, PHONE, withVoices("Far en-US", "Bubbles en-US", "Near en-GB"));
  await keep(page, SENTENCES);
  await check(page, "spelling-list");
  await choose(page, "Spelling");
  const [first, sentence, again] = await heard(page);
  assert.ok(first.text === again.text && sentence.text.includes(first.text) && first.voice === "Near");
  await sees(page, sentence.text.replace(` ${first.text}`, " ___"));
  assert.ok(await page.locator(".looked").isHidden());
  await check(page, "dictation");
  await press(page, "Slower");
  assert.ok((await heard(page))[0].rate < first.rate);
  await press(page, "Again");
  assert.equal((await heard(page)).length, 3);
  await sees(page, "3 tries left");
  await guess(page, "ther", "Not quite");
  await check(page, "dictation-miss");
  for (const text of ["1 try left", "The answer is"]) await guess(page, "thear", text);
  await check(page, "dictation-lost");
});

test("the voice is of the list's region or the player's choice, and a remote one is asked for", async () => {
  const site = await host("voices");
  const voices = withVoices("Sinji zh-HK", "Luciana pt-BR", "Tingting zh_CN", "Joana pt-PT", "Far fr-FR");
  for (const [language, words, voice] of [["zh-CN", "猫\n狗\n鱼", "Tingting"], ["pt-PT", "cão\nmão\npão", "Joana"], ["pt", "cão\nmão\npão", "Luciana"]]) {
    writeFileSync(join(home, "list.txt"), words);
    const page = await visit(site.link("list.txt", "--language", language), PHONE, voices);
    await press(page, "Hear it");
    assert.equal((await heard(page))[0].voice, voice);
    if (language !== "pt") continue;
    await press(page, "Text and voice");
    await page.getByLabel("Voice", { exact: true }).selectOption("Joana");
    await page.reload();
    await press(page, "Look at the words");
    await choose(page, "Hear it: mão");
    assert.deepEqual((await heard(page)).map(({ text, voice }) => `${text} ${voice}`), ["mão Joana"]);
    await check(page, "look-and-hear");
  }
  const page = await visit(site.link("list.txt", "--language", "fr"), PHONE, voices);
  page.once("dialog", (dialog) => dialog.dismiss());
  await press(page, "Hear it");
  await page.locator(".looked").waitFor();
  assert.deepEqual(await page.evaluate("said"), []);
});

test("in a room a device dictates, and one without a voice or a script has the word looked at and covered", async () => {
  const [, link] = await openRoom(SENTENCES, "Spelling");
  for (const [name, options, script] of [["Ann", PHONE, withVoices("Near en-GB")], ["Bea", PHONE], ["Cal", { ...PHONE, javaScriptEnabled: false }]]) {
    const page = await visit(link, options, script);
    await page.locator("#name").pressSequentially(`${name}\n`);
    await press(page, "I am ready");
    if (name === "Cal") await page.getByText("Look at the word", { exact: true }).click();
    const text = script ? (await heard(page))[0].text : await page.locator(".looked:visible").innerText();
    if (name === "Bea") await check(page, "look-at-the-word");
    if (!script) {
      assert.ok(await page.locator("#guess").isHidden());
      await page.getByText("Cover it", { exact: true }).click();
      assert.ok(await page.locator(".looked").isHidden());
    }
    if (name === "Bea") await page.locator(".look").waitFor({ state: "hidden" });
    await guess(page, text, "Correct!");
  }
});

test("homework is answered by choice, tiles and keys, and the mark book says how", async () => {
  const site = await host("ways");
  const teacher = await visit(site.url, DESKTOP);
  await keep(teacher, SENTENCES);
  await press(teacher, "For teachers");
  await teacher.getByLabel("How the quiz is answered").selectOption("any");
  await sees(teacher, "Way: Each pupil chooses");
  await check(teacher, "teacher-spelling");
  await press(teacher, "Set homework");
  const page = await visit(await teacher.locator("#result").innerText(), PHONE, withVoices("Near en-GB"));
  await page.locator("#name").pressSequentially("Bea\n");
  await sees(page, "How do you want to answer?");
  await check(page, "which-way");
  await choose(page, "Choice");
  await heard(page);
  const options = await page.locator(".options bdi").allInnerTexts();
  const right = options.indexOf(await wordToSay(page));
  await page.keyboard.press(String(((right + 1) % 4) + 1));
  await sees(page, "2 tries left");
  await check(page, "choice");
  await press(page, options[right]);
  await sees(page, "Correct!");
  await check(page, "other-ways");
  await press(page, "Tiles");

  await sees(page, "Round 2 of 4");
  const letters = await wordToSay(page);
  await tapTiles(page, letters[1] + letters[0]);
  await page.locator(".placed button").first().tap();
  assert.equal(await page.locator(".placed").innerText(), letters[0]);
  await check(page, "tiles");
  await page.reload();
  await tapTiles(page, letters);
  await press(page, "Check");
  for (const round of [3, 4]) {
    await sees(page, "Correct!");
    await page.keyboard.press("Enter");
    await sees(page, `Round ${round} of 4`);
    await page.keyboard.type(`${await wordToSay(page)}\n`);
  }
  await press(page, "See how you did");
  await press(page, "Hand in");
  await press(teacher, "See the marks");
  await press(teacher, "Collect");
  await teacher.locator("textarea").fill(await page.locator("#result").innerText());
  await press(teacher, "Collect");
  await sees(teacher, "3 of 4 right · 1 more with help · Way: Tiles + Choice");
});

test("the largest and widest text holds for the device, and fits a phone", async () => {
  const site = await host("comfort");
  const page = await visit(site.url, PHONE, withVoices("Near en-GB"));
  await press(page, "Text and voice");
  await check(page, "comfort");
  for (const [label, value] of [["Text size", "larger"], ["between letters", "wider"], ["between lines", "wider"], ["Page colour", "blue"], ["Speed", "slow"]]) {
    await page.getByLabel(label).selectOption(value);
  }
  await check(page, "comfort-largest");
  await press(page, "OK");
  await check(page, "home-largest");
  writeFileSync(join(home, "list.txt"), "accidentally\nexperiment\ndisappear");
  for (const options of [["--answer-by", "tiles"], ["--answer-by", "choice"], ["--game", "puzzle"], ["--answer-by", "typing"]]) {
    await page.goto("about:blank");
    await page.goto(site.link("list.txt", ...options));
    await sees(page, "Round 1");
    assert.ok(await page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize) > 22));
    await check(page, `largest-${options[1]}`);
  }
  await press(page, "Hear it");
  assert.equal((await heard(page))[0].rate, 0.7);
  await guess(page, "aksidently", "Not quite");
  await check(page, "largest-miss");
});

test("ten words fill most of one page of A4 or Letter, in each kind of sheet", async () => {
  const words = "their there because friend people would accidentally island rhythm weather".split(" ");
  writeFileSync(join(home, "bare.txt"), words.join("\n"));
  writeFileSync(join(home, "sentences.txt"), words.map((one) => `${one}|We all wrote ${one} on the board today.`).join("\n"));
  const page = await visit("about:blank", { viewport: { width: 680, height: 900 } });
  await page.emulateMedia({ media: "print" });
  for (const list of ["bare", "sentences"]) {
    for (const [kind, pages] of [["--game=puzzle", 2], ["--game=quiz", 2], ["--word-bank", 2], ["--game=title", 2], ["--look-cover", 1], ["--test", 2]]) {
      await page.setContent(run(["print", `${list}.txt`, kind]));
      assert.ok((await page.locator("section").first().boundingBox()).height > 700, `${list} ${kind}`);
      for (const format of ["A4", "Letter"]) {
        assert.equal(await sheets(page, `${list}${kind}-${format}`, format), pages, `${list} ${kind} ${format}`);
      }
    }
  }
});
