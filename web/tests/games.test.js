// Every game, played in a page and verified by the native program.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import {
  LAPTOP, PHONE, ROOT, exportPage, fileWith, ghostwright, launch, openGame, press, seatStrongestBot,
  waitUntilIdle,
} from "../browser.js";

// For each game, one of its levels, and keys that make some moves once it has begun.
const GAMES = {
  blocks: { level: "marathon", keys: "Enter ArrowLeft ArrowUp Space ArrowRight Space", isRealTime: true },
  chess: { level: "standard", keys: "e 4 Enter e 5 Enter" },
  contagion: { level: "la-boca", keys: "Enter Enter Enter Enter Enter ArrowRight Space", isRealTime: true },
  exorcism: { level: "cloister", keys: "ArrowRight Period ArrowDown Backspace Space" },
  "four-in-a-row": { level: "classic", keys: "4 4 3" },
  "grand-prix": { level: "pampa", keys: "Enter ArrowUp", isRealTime: true },
  quarantine: { level: "1-first-floor", keys: "Enter Enter Enter Enter Enter Enter ArrowRight Space", isRealTime: true },
  starfall: { level: "first-watch", keys: "Enter ArrowLeft Space", isRealTime: true },
};
// How long a key is held in a real-time game, in milliseconds. A race's lights take most of it.
const HOLD_TIME = 8000;

const browser = await launch();
after(() => browser.close());

const pageOf = (game) => exportPage(join(ROOT, "levels", game, `${GAMES[game].level}.ron`));
const inputsOf = (replay) => replay.match(/inputs: "([^"]*)"/)[1];

// Waits until the moves of the game on the screen match a pattern.
function waitForMoves(page, pattern) {
  return page.waitForFunction((pattern) => RegExp(`inputs: "${pattern}\\s*"`).test(ghostwright.replay()), pattern);
}

test("every game that has levels is played here", () => {
  assert.deepEqual(Object.keys(GAMES), readdirSync(join(ROOT, "levels")).sort());
});

for (const [game, { keys, isRealTime }] of Object.entries(GAMES)) {
  test(`${game}: Enter starts it, and the native program verifies what is played`, async () => {
    const page = await openGame(browser, pageOf(game), { viewport: { width: 960, height: 600 } });
    assert.equal(await page.evaluate(() => ghostwright.state()), null);
    await press(page, "Enter");
    await page.waitForFunction(() => ghostwright.state() !== null);
    const first = await page.evaluate(() => ghostwright.state());

    await press(page, keys);
    if (isRealTime) await page.keyboard.press("ArrowUp", { delay: HOLD_TIME });
    else await waitUntilIdle(page);
    const [state, replay] = await page.evaluate(() => [ghostwright.state(), ghostwright.replay()]);
    assert.notEqual(inputsOf(replay), "");
    assert.notDeepEqual(state, first);
    assert.deepEqual(JSON.parse(ghostwright("run", fileWith(replay, "replay"))), state);
    await page.close();
  });
}

for (const [game, taps, moves] of [
  ["chess", [[219, 410], [219, 318]], /e4/],
  ["four-in-a-row", [[195, 300]], /^4/],
]) {
  test(`${game}: a move is made by touch on a phone`, async () => {
    const page = await openGame(browser, pageOf(game), PHONE);
    const playButton = [195, 672];
    for (const place of [playButton, ...taps]) {
      await page.touchscreen.tap(...place);
      await waitUntilIdle(page);
    }
    assert.match(inputsOf(await page.evaluate(() => ghostwright.replay())), moves);
    await page.close();
  });
}

test("a real-time game has another seed at each visit", async () => {
  const path = pageOf("blocks");
  const seeds = [];
  for (let visits = 0; visits < 2; visits += 1) {
    const page = await openGame(browser, path);
    await press(page, "Enter");
    const replay = await page.waitForFunction(() => ghostwright.replay());
    seeds.push((await replay.jsonValue()).match(/seed: \d+/)[0]);
    await page.close();
  }
  assert.notEqual(seeds[0], seeds[1]);
});

test("a bot thinks in a worker", async () => {
  const page = await openGame(browser, pageOf("four-in-a-row"));
  await seatStrongestBot(page);
  await press(page, "Enter 4");
  await waitForMoves(page, "4\\s*\\d");
  assert.equal(page.workers().length, 1);
  await page.close();
});

test("a bot still moves where workers are refused", async () => {
  const refuseWorkers = (page) => page.addInitScript(() => delete window.Worker);
  const page = await openGame(browser, pageOf("four-in-a-row"), LAPTOP, refuseWorkers);
  await seatStrongestBot(page);
  await press(page, "Enter 4");
  await waitForMoves(page, "4\\s*\\d");
  await page.close();
});
