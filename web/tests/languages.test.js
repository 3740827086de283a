// A page speaks its browser's language.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";

import { LAPTOP, ROOT, exportPage, launch, openGame, press, visit, waitUntilIdle } from "../browser.js";

const SPANISH = { ...LAPTOP, locale: "es-AR" };
const ENGLISH = { ...LAPTOP, locale: "en-GB" };

const browser = await launch();
after(() => browser.close());
const room = exportPage(join(ROOT, "levels/exorcism/the-long-night/the-gate.ron"));

const languageOf = (page) => page.evaluate(() => document.documentElement.lang);

// Returns a picture of the screen once it is still. The player's words are only drawn.
async function pictureOf(page) {
  await waitUntilIdle(page);
  return page.screenshot();
}

test("a Spanish browser gets the page's own words in Spanish", async () => {
  const page = await openGame(browser, room, SPANISH);
  assert.equal(await languageOf(page), "es");
  assert.equal(await page.title(), "El portón");
  await press(page, "ArrowDown ArrowDown Enter");
  await page.getByRole("heading", { name: "Licencias" }).waitFor();
  await page.getByRole("button", { name: "Cerrar" }).click();
  await page.close();
});

test("the player follows the browser, unless the address names a language", async () => {
  const spanish = await openGame(browser, room, SPANISH);
  const inSpanish = await pictureOf(spanish);
  await spanish.close();

  const page = await openGame(browser, room, ENGLISH);
  assert.equal(await languageOf(page), "en");
  assert.ok(!inSpanish.equals(await pictureOf(page)));
  await page.goto(`${page.url()}?lang=es`);
  await page.evaluate(() => ghostwright.ready);
  assert.equal(await languageOf(page), "es");
  assert.ok(inSpanish.equals(await pictureOf(page)));
  await page.close();
});

test("what programs read is the same in Spanish", async () => {
  const page = await openGame(browser, room, SPANISH);
  await press(page, `Enter ${"ArrowRight ".repeat(5)}ArrowUp Space`);
  assert.equal(await page.evaluate(() => ghostwright.state().won), true);
  assert.match(await page.evaluate(() => ghostwright.replay()), /name: "The gate"/);
  await page.close();
});

test("a language that the page lacks gets English", async () => {
  const page = await visit(browser, room, { ...LAPTOP, locale: "ja-JP" });
  assert.equal(await languageOf(page), "en");
  assert.equal(await page.title(), "The gate");
  await page.close();
});

test("without WebGL it says so in Spanish", async () => {
  const plain = await launch(["--disable-3d-apis"]);
  try {
    const page = await visit(plain, room, SPANISH);
    await page.getByText("Este juego necesita WebGL").waitFor();
  } finally {
    await plain.close();
  }
});
