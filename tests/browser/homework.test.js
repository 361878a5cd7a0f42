// Homework goes out to phones, and comes back into the mark book.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, PHONE, check, choose, follow, keep, press, sees, sheets, visit } from "./chromium.js";
import { host } from "./host.js";
import { home } from "./program.js";
import { joinRoom, openRoom } from "./room.js";

const ANSWERS = { friend: "amigo", because: "porque", dog: "perro" };
const LIST = Object.entries(ANSWERS).map(([clue, answer]) => `${answer}, ${clue}`).join("\n");

/** What a camera reads in the first QR code of a page. */
async function scan(page) {
  await page.locator(".qr svg").first().screenshot({ path: join(home, "qr.png") });
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", join(home, "qr.png")]).toString().trim();
}

/** Gives a name and plays all of the homework, with a `slip` for the friend. Gives what is handed in. */
async function doHomework(phone, name, slip) {
  await phone.locator("#name").pressSequentially(`${name}\n`);
  for (let round = 1; round <= 3; round++) {
    await sees(phone, `Round ${round} of 3`);
    const clue = (await phone.locator(".question").innerText()).split('"')[1];
    await phone.keyboard.type(`${slip && clue === "friend" ? `${slip}\n` : ""}${ANSWERS[clue]}\n\n`);
  }
  await press(phone, "Hand in");
  return phone.locator("#result").innerText();
}

test("homework is set, done on a shared phone, collected and marked", async () => {
  const site = await host("homework");
  const teacher = await visit(site.url, DESKTOP);
  await keep(teacher, LIST);
  await press(teacher, "For teachers");
  await teacher.getByLabel("Name of the class").fill("4B");
  await press(teacher, "Set homework");
  await sees(teacher, "Homework for 4B");
  await check(teacher, "homework-send");
  const [slips] = await Promise.all([teacher.waitForEvent("popup"), press(teacher, "Print slips")]);
  const link = await scan(slips);
  assert.equal(link, await teacher.locator("#result").innerText());
  await check(slips, "homework-slips");
  for (const format of ["A4", "Letter"]) assert.equal(await sheets(slips, `slips-${format}`, format), 1);
  await slips.close();

  const phone = await visit(link, PHONE);
  await sees(phone, "Who is playing?");
  await check(phone, "homework-name");
  const first = await doHomework(phone, "Amellia", "<b>amgo");
  await check(phone, "homework-hand-in");
  await phone.goBack();
  await sees(phone, "Finished, Amellia!");
  await check(phone, "homework-finished");
  await press(phone, "Not Amellia?");
  await doHomework(phone, "Cal");
  await phone.reload();
  const scanned = await scan(phone);

  await press(teacher, "See the marks");
  await press(teacher, "The class and its names");
  await teacher.getByLabel("Pupils to add").fill("Amelia Hart\nCal Jones\nDan Li");
  await press(teacher, "Save");
  await sees(teacher, "Names added: 3");
  assert.equal(await teacher.getByLabel("Pupils to add").inputValue(), "");
  const camera = await teacher.context().newPage();
  await camera.setViewportSize(PHONE.viewport);
  await camera.goto(scanned);
  await sees(camera, "Cal · 3 of 3 right");
  await teacher.bringToFront();
  await press(teacher, "Collect");
  await teacher.getByLabel("Paste what").fill(`Hello,\n${first.replace(/(.{40})/g, "$1\n> ")}\n${first.slice(0, -9)}`);
  await press(teacher, "Collect");
  await sees(teacher, "A code is damaged");
  assert.equal(await teacher.getByLabel("Paste what").inputValue(), "");
  await check(teacher, "homework-collect");
  await press(teacher, "Amelia Hart");
  await choose(teacher, /Handed in: 2 of 3/);
  await sees(teacher, "Not handed in: 1");
  await sees(teacher, "<b>amgo");
  await check(teacher, "homework-marks");

  const [room, roomLink] = await openRoom("friend\nbecause\npeople", "Test");
  const pupil = await joinRoom(roomLink, "Dan", PHONE);
  await pupil.keyboard.type(`${await room.locator(".dictation li").first().innerText()}\n`);
  await sees(pupil, "Number 2");
  const [marks] = await Promise.all([room.waitForEvent("download"), follow(room, "Download for the mark book")]);
  writeFileSync(join(home, marks.suggestedFilename()), readFileSync(await marks.path()));
  await press(teacher, "Home");
  await teacher.locator("#file").setInputFiles(join(home, marks.suggestedFilename()));
  await choose(teacher, /Handed in: 1 of 3/);
  await sees(teacher, "1 of 3 right · 2 not reached");
  await press(teacher, "← Back");
  await teacher.getByRole("row", { name: "Dan Li 1 2 not reached – 33%" }).waitFor();
  await check(teacher, "homework-class");
  await teacher.setViewportSize(PHONE.viewport);
  await check(teacher, "homework-class-phone");
  await press(teacher, "Amelia Hart");
  await teacher.waitForURL(/pupil=/);
  await teacher.reload();
  await sees(teacher, "2 of 3 right");
  await check(teacher, "homework-pupil");
  await teacher.goBack();
  await press(teacher, "Make a list of these");
  await sees(teacher, "4B (missed)");
  site.stop();
});
