// Times an exported page's first frame beside an empty eframe page's, and counts the frames that it
// draws while idle. It fails if a target is missed. It needs the tools of web/build-player.

import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import {
  CAMPAIGN, ROOT, exportPage, fileWith, launch, openGame, press, seatStrongestBot, waitUntilIdle,
} from "./browser.js";

const SAMPLES = 21;
const MAX_FIRST_FRAME_RATIO = 1.5;
// How long an idle page is watched, in milliseconds.
const IDLE_TIME = 5000;
// How long a new window is left to draw its own bars before a page is timed, in milliseconds.
const SETTLING_TIME = 2000;
// The rounds of Four in a Row in which the bot takes its reply from the opening book, without thinking.
const ROUNDS_IN_BOOK = 2;
const TARGET = "wasm32-unknown-unknown";

// Builds the empty app, and returns the path of a page that has it, packed as the player is.
function buildEmptyPage() {
  const crate = join(ROOT, "web/empty-page");
  const built = join(process.env.CARGO_TARGET_DIR ?? join(crate, "target"), TARGET, "release");
  // With the same lock file, both have the same versions of eframe and wasm-bindgen.
  copyFileSync(join(ROOT, "Cargo.lock"), join(crate, "Cargo.lock"));
  execFileSync("cargo", ["build", "--quiet", "--release", "--target", TARGET], { cwd: crate, stdio: "inherit" });
  execFileSync("wasm-bindgen", [
    "--target", "no-modules", "--remove-name-section", "--out-dir", built, join(built, "empty_page.wasm"),
  ]);
  const packed = gzipSync(readFileSync(join(built, "empty_page_bg.wasm")), { level: 9 });
  const html = readFileSync(join(crate, "page.html"), "utf8")
    .replace("{bindings}", () => readFileSync(join(built, "empty_page.js"), "utf8"))
    .replace("{app}", packed.toString("base64"));
  return fileWith(html, "html");
}

// Makes `firstFrame` a promise of the time at which the first frame is drawn. It runs in the page.
function noteFirstFrame() {
  window.firstFrame = new Promise((resolve) => addEventListener("DOMContentLoaded", async () => {
    await ghostwright.ready;
    // Reading a pixel waits until the frame is really drawn.
    const gl = document.querySelector("canvas").getContext("webgl2");
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    resolve(performance.now());
  }));
}

// Returns the milliseconds from the start of the navigation until the first frame has been drawn.
async function timeFirstFrame(browser, path) {
  const page = await openGame(browser, path, undefined, async (page) => {
    await page.addInitScript(noteFirstFrame);
    await page.waitForTimeout(SETTLING_TIME);
  });
  const time = await page.evaluate(() => firstFrame);
  await page.context().close();
  return time;
}

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function report(what, figure, meetsTarget = true) {
  console.log(`${what}: ${figure}${meetsTarget ? "" : "  MISSED"}`);
  if (!meetsTarget) process.exitCode = 1;
}

async function compareFirstFrames(browser) {
  const campaign = exportPage(CAMPAIGN);
  const pages = [{ path: campaign, times: [] }, { path: buildEmptyPage(), times: [] }];
  for (let sample = 0; sample < SAMPLES; sample += 1) {
    for (const { path, times } of pages) times.push(await timeFirstFrame(browser, path));
  }
  const [ours, empty] = pages.map(({ times }) => median(times));
  report("The campaign's page", `${statSync(pages[0].path).size} bytes, first frame in ${ours.toFixed(0)} ms`);
  report("The empty page", `${statSync(pages[1].path).size} bytes, first frame in ${empty.toFixed(0)} ms`);
  report("Ratio", (ours / empty).toFixed(2), ours / empty <= MAX_FIRST_FRAME_RATIO);
}

async function countIdleFrames(browser, level, keys) {
  const page = await openGame(browser, exportPage(join(ROOT, "levels", level)));
  await press(page, keys);
  await waitUntilIdle(page);
  const before = await page.evaluate(() => counts.frames);
  await page.waitForTimeout(IDLE_TIME);
  const frames = (await page.evaluate(() => counts.frames)) - before;
  report(`Frames while ${level} is idle`, frames, frames === 0);
  await page.close();
}

// Drops a disc in the middle column as the move of a round, counted from 1, and waits for the bot's reply.
async function playRound(page, round) {
  await waitUntilIdle(page);
  await press(page, "4");
  const hasMoves = (count) => ghostwright.replay().match(/inputs: "([^"]*)"/)?.[1].replace(/\D/g, "").length >= count;
  await page.waitForFunction(hasMoves, 2 * round, { polling: 200 });
}

// Reports the longest that the page's own thread is busy at once while the strongest bot replies.
async function timeLongestTask(browser, hasWorker) {
  const path = exportPage(join(ROOT, "levels/four-in-a-row/classic.ron"));
  const page = await openGame(browser, path, undefined, (page) => hasWorker || page.addInitScript(() => delete window.Worker));
  await seatStrongestBot(page);
  await press(page, "Enter");
  for (let round = 1; round <= ROUNDS_IN_BOOK; round += 1) await playRound(page, round);
  await page.evaluate(() => {
    let last = performance.now();
    window.longestGap = 0;
    setInterval(() => {
      longestGap = Math.max(longestGap, performance.now() - last);
      last = performance.now();
    });
  });
  await playRound(page, ROUNDS_IN_BOOK + 1);
  const gap = await page.evaluate(() => longestGap);
  report(`Longest stall while a bot thinks ${hasWorker ? "in the worker" : "with no worker"}`, `${gap.toFixed(0)} ms`);
  await page.close();
}

const browser = await launch();
await compareFirstFrames(browser);
await countIdleFrames(browser, "exorcism/cloister.ron", "Enter ArrowRight");
await countIdleFrames(browser, "chess/standard.ron", "Enter e 4 Enter");
await countIdleFrames(browser, "four-in-a-row/classic.ron", "Enter 4");
await timeLongestTask(browser, true);
await timeLongestTask(browser, false);
await browser.close();
