// A package in a real run-time for SCORM: scorm-again.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, press, sees, visit } from "./chromium.js";
import { fromRoot, home, run } from "./program.js";

writeFileSync(join(home, "a\ufffe.txt"), "uno|one\nuno|a\n");
run(["page", "a\ufffe.txt", "--scorm", "-o", "scorm.zip"]);
const unpack = "import zipfile, xml.dom.minidom as xml; zipfile.ZipFile('scorm.zip').extractall(); print(xml.parse('imsmanifest.xml').getElementsByTagName('resource')[0].getAttribute('href'))";
const start = execFileSync("python3", ["-c", unpack], { cwd: home }).toString().trim();
copyFileSync(fromRoot("tests/browser/node_modules/scorm-again/dist/scorm12.js"), join(home, "scorm12.js"));

/** Opens the package on a platform that holds `cmi`, in a new browser unless it is given a `page`. */
async function launch(cmi, page, fault = "") {
  const platform = `window.API = new Scorm12API({}); API.loadFromJSON(${JSON.stringify({ cmi })}); window.writes = 0; API.on("LMSSetValue", () => writes++); ${fault}`;
  writeFileSync(join(home, "course.html"), `<script src="scorm12.js"></script><script>${platform}</script><iframe src="${start}" width="600" height="700"></iframe>`);
  page ??= await visit("about:blank", DESKTOP);
  await page.route("http://localhost/*", (route) => route.fulfill({ path: join(home, new URL(route.request().url()).pathname) }));
  await page.goto("http://localhost/course.html");
  return [page, page.frameLocator("iframe")];
}

const standing = (page) => page.evaluate("[API.cmi.core.lesson_status, API.cmi.core.score.raw, API.isTerminated()].join()");
const stateIn = (page) => page.evaluate("API.cmi.suspend_data");
const NEW = { core: { entry: "ab-initio" } };

test("an attempt goes on in another browser, is reopened unchanged, and is retaken afresh", async () => {
  const [first, begun] = await launch(NEW);
  await begun.locator("#guess").pressSequentially("uno\n\nx\n");
  await sees(begun, "2 tries left");
  assert.equal(await standing(first), "incomplete,,false");

  const [second, resumed] = await launch({ core: { entry: "resume", lesson_status: "incomplete" }, suspend_data: await stateIn(first) });
  await sees(resumed, "Round 2 of 2");
  await sees(resumed, "2 tries left");
  await resumed.locator("#guess").pressSequentially("uno\n");
  await sees(resumed, "You won with help");
  assert.equal(await standing(second), "completed,75,false");
  await second.evaluate(() => new Promise((resolve) => Object.assign(document.querySelector("iframe"), { onload: resolve, src: "about:blank" })));
  assert.equal(await standing(second), "completed,75,true");

  const suspend_data = await stateIn(second);
  const over = { lesson_status: "completed", score: { raw: "75" } };
  for (const cmi of [{ core: over, suspend_data }, { core: { ...over, lesson_mode: "review" }, suspend_data }, { core: over }, { core: { lesson_mode: "browse" } }]) {
    const [page, frame] = await launch(cmi);
    await sees(frame, "Nothing here changes your mark");
    if (cmi.suspend_data) await press(frame, "Practise these");
    await frame.locator("#guess").pressSequentially("uno\n");
    await sees(frame, "Correct!");
    assert.equal(await page.evaluate("writes"), 0);
  }

  const [, retaken] = await launch({ ...NEW, suspend_data }, second);
  await sees(retaken, "Round 1 of 2");
  assert.equal(await standing(second), "incomplete,,false");
});

test("a commit that fails is told, and can be tried again", async () => {
  const [page, frame] = await launch(NEW);
  await frame.locator("#guess").pressSequentially("uno\n\n");
  await sees(frame, "Round 2 of 2");
  await page.evaluate("window.commit = API.LMSCommit; API.LMSCommit = () => 'false'");
  await page.keyboard.type("uno\n");
  await sees(frame, "has not saved");
  await page.evaluate("API.LMSCommit = commit");
  await press(frame, "Try again");
  await frame.getByText("has not saved").waitFor({ state: "hidden" });
  assert.equal(await standing(page), "completed,100,false");
});

test("a platform that cannot be read is not written to", async () => {
  const [page, frame] = await launch({ core: { lesson_status: "completed" } }, undefined, "API.LMSGetValue = () => { throw 0 }");
  await sees(frame, "your score is not reported");
  assert.equal(await page.evaluate("writes"), 0);
});
