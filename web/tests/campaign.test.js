// The shipped campaign as one page: won by keys and by touch, and remembered.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";

import {
  CAMPAIGN, LAPTOP, PHONE, exportPage, launch, openGame, press, reload, waitForFrames, waitUntilIdle,
} from "../browser.js";

// Where the phone's screen has each of the controls.
const PLACES = {
  start: [195, 672], resume: [195, 628], goOn: [195, 690], right: [243, 746], up: [183, 686], fire: [340, 746],
};

const browser = await launch();
after(() => browser.close());
const campaign = exportPage(CAMPAIGN);

const stateOf = (page) => page.evaluate(() => ghostwright.state());

// Takes a step again and again, through the title and the story, until a room is on the screen.
async function goOnToRoom(page, step) {
  for (let steps = 0; (await stateOf(page)) === null; steps += 1) {
    assert.ok(steps < 10, "no room began");
    await step(steps);
    await waitUntilIdle(page);
  }
}

const enterRoomByKeys = (page) => goOnToRoom(page, () => press(page, "Enter"));

async function winFirstRoomByKeys(page) {
  await enterRoomByKeys(page);
  await press(page, `${"ArrowRight ".repeat(5)}ArrowUp Space`);
}

async function tap(page, place) {
  await page.touchscreen.tap(...PLACES[place]);
  await waitForFrames(page, 4);
}

// Taps an item of the title's menu, and then through the story.
const enterRoomByTouch = (page, item = "start") => goOnToRoom(page, (steps) => tap(page, steps === 0 ? item : "goOn"));

test("the page is under 4 MB", () => {
  assert.ok(statSync(campaign).size < 4_000_000, `${statSync(campaign).size} bytes`);
});

test("a room is won by keys, with sound, no request and no error, and stays won after a reload", async () => {
  const complaints = [];
  const page = await openGame(browser, campaign, LAPTOP, (page) => {
    page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  });
  await winFirstRoomByKeys(page);
  assert.equal((await stateOf(page)).won, true);
  assert.notEqual(await page.evaluate(() => counts.sounds), 0);

  await reload(page);
  await enterRoomByKeys(page);
  assert.match(await page.evaluate(() => ghostwright.replay()), /name: "The sundial"/);
  assert.deepEqual(complaints.filter((complaint) => !complaint.startsWith("blob:")), []);
  await page.close();
});

test("a room is won by touch on a phone, and stays won after a reload", async () => {
  const page = await openGame(browser, campaign, PHONE);
  await enterRoomByTouch(page);
  for (const place of [...Array(5).fill("right"), "up", "fire"]) await tap(page, place);
  assert.equal((await stateOf(page)).won, true);

  await reload(page);
  await enterRoomByTouch(page, "resume");
  assert.match(await page.evaluate(() => ghostwright.replay()), /name: "The sundial"/);
  await page.close();
});

test("a swipe on the room is a step", async () => {
  const page = await openGame(browser, campaign, PHONE);
  await enterRoomByTouch(page);
  const session = await page.context().newCDPSession(page);
  for (const [type, x] of [["touchStart", 120], ["touchMove", 170], ["touchMove", 240], ["touchEnd"]]) {
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: 300 }] : [] });
    await waitForFrames(page, 3);
  }
  assert.match(await page.evaluate(() => ghostwright.replay()), /inputs: "p1: right\s*"/);
  await page.close();
});

test("a win, and a game that was left by closing the page, are in the saved attempts", async () => {
  const page = await openGame(browser, campaign);
  await winFirstRoomByKeys(page);
  await reload(page);
  await enterRoomByKeys(page);
  await press(page, "Period");
  await reload(page);

  const saving = page.waitForEvent("download");
  await press(page, "ArrowDown ArrowDown Enter");
  const file = await saving;
  assert.equal(file.suggestedFilename(), "the-long-night.attempts");
  const endings = readFileSync(await file.path(), "utf8").match(/(?<=ending: )\w+/g);
  assert.deepEqual(endings, ["Won", "Unfinished"]);
  await page.close();
});

test("the title opens the licences, and the game has the keys again after them", async () => {
  const page = await openGame(browser, campaign);
  await press(page, "ArrowDown ArrowDown ArrowDown Enter");
  await page.getByRole("dialog").getByText("Permission is hereby granted").waitFor();
  await press(page, "Escape ArrowUp ArrowUp ArrowUp");
  await enterRoomByKeys(page);
  await page.close();
});
