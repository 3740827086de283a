// Pages in awkward places: in a frame, without storage or WebGL, and with markup in their texts.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT, exportPage, fileWith, launch, openGame, press, visit, waitUntilIdle } from "../browser.js";

const ROOM = join(ROOT, "levels/exorcism/the-long-night/the-gate.ron");
const WINNING_KEYS = `${"ArrowRight ".repeat(5)}ArrowUp Space`;

const browser = await launch();
after(() => browser.close());
const room = exportPage(ROOM);

// Opens a long page that has the room in a frame, which is allowed scripts and so no storage.
async function openInFrame() {
  const frame = `<iframe sandbox="allow-scripts" width="640" height="360" src="${pathToFileURL(room)}"></iframe>`;
  const page = await visit(browser, fileWith(`<body style="height: 5000px">${frame}`, "html"));
  const game = page.frames()[1];
  await game.evaluate(() => ghostwright.ready);
  await page.mouse.click(20, 20);
  return { page, game };
}

test("it is won in a frame that has no storage", async () => {
  const { page, game } = await openInFrame();
  await assert.rejects(game.evaluate(() => localStorage.length));
  await press(page, `Enter ${WINNING_KEYS}`, game);
  assert.equal(await game.evaluate(() => ghostwright.state().won), true);
  await page.close();
});

test("a frame that may not save files offers the attempts as text", async () => {
  const { page, game } = await openInFrame();
  await press(page, "Enter ArrowRight F10 ArrowDown ArrowDown ArrowDown ArrowDown Enter", game);
  await game.getByText("the-gate.attempts").waitFor();
  assert.match(await game.getByRole("textbox", { name: "Your attempts" }).inputValue(), /ending: Unfinished/);
  await page.close();
});

test("keys do not scroll the page round a frame", async () => {
  const { page, game } = await openInFrame();
  await press(page, "Enter ArrowDown Space PageDown End", game);
  await waitUntilIdle(game);
  assert.notEqual(await game.evaluate(() => ghostwright.state()), null);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await page.close();
});

test("the canvas follows the window's size and density", async () => {
  const page = await openGame(browser, room, { viewport: { width: 400, height: 700 }, deviceScaleFactor: 2 });
  await page.setViewportSize({ width: 700, height: 400 });
  await page.waitForFunction(() => {
    const { width, height } = document.querySelector("canvas");
    return width === 1400 && height === 800;
  });
  await page.close();
});

test("without WebGL it says so", async () => {
  const plain = await launch(["--disable-3d-apis"]);
  try {
    const page = await visit(plain, room);
    await page.getByText("This game needs WebGL").waitFor();
    await assert.rejects(page.evaluate(() => ghostwright.ready), /WebGL/);
  } finally {
    await plain.close();
  }
});

test("markup in a name, notes and a script stays text", async () => {
  const markup = "</title></script><script>window.ran = 1</script><img src=x onerror='window.ran = 1'><!--";
  const level = readFileSync(ROOM, "utf8")
    .replace(/name: "The gate"/, `name: "${markup}"`)
    .replace(/notes: ".*"/, `notes: "${markup}"`)
    .replace(/script: ""/, `script: "# ${markup}"`);
  const page = await openGame(browser, exportPage(fileWith(level, "ron")));
  await press(page, `Enter ${WINNING_KEYS}`);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.match(await page.title(), /^<\/title><\/script><script>window/);
  assert.equal((await page.evaluate(() => ghostwright.replay())).split(markup).length - 1, 3);
  await page.close();
});
