// Exporting pages and opening them in Chromium, for the tests and the benchmark.
//
// GHOSTWRIGHT is the path of the program, and CHROMIUM that of the browser if it is not on PATH.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CAMPAIGN = join(ROOT, "levels/exorcism/the-long-night.pack");
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

// How long a page has to draw nothing before it counts as idle, in milliseconds.
const QUIET_TIME = 1500;
// The flags for a machine with no graphics card. The last keeps the browser's own bars off that slow WebGL.
const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing"];
const PROGRAM = resolve(process.env.GHOSTWRIGHT ?? join(ROOT, "target/debug/ghostwright"));
const folder = mkdtempSync(join(tmpdir(), "ghostwright-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));
let filesMade = 0;

// Runs the program, and returns what it prints.
export function ghostwright(...words) {
  const env = { ...process.env, GHOSTWRIGHT_HOME: join(folder, "home") };
  return execFileSync(PROGRAM, words, { encoding: "utf8", env, stdio: "pipe" });
}

// Returns the path of a file that does not exist yet.
function newPath(extension) {
  filesMade += 1;
  return join(folder, `${filesMade}.${extension}`);
}

// Writes a temporary file, and returns its path.
export function fileWith(text, extension) {
  const path = newPath(extension);
  writeFileSync(path, text);
  return path;
}

// Exports a level or a pack, and returns the page's path.
export function exportPage(source) {
  const path = newPath("html");
  ghostwright("export", source, path);
  return path;
}

// Starts Chromium with these flags.
export function launch(args = SOFTWARE_WEBGL) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args });
}

// Counts the frames that a page draws and the sounds that it starts. It runs in the page.
function installCounters() {
  window.counts = { frames: 0, sounds: 0 };
  for (const [type, method, count] of [
    [WebGL2RenderingContext, "clear", "frames"],
    [AudioBufferSourceNode, "start", "sounds"],
  ]) {
    const original = type.prototype[method];
    type.prototype[method] = function (...values) {
      window.counts[count] += 1;
      return original.apply(this, values);
    };
  }
}

// Opens a file in a browser that has never been used. `prepare` is given the page first.
export async function visit(browser, path, device = LAPTOP, prepare = () => {}) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  await page.addInitScript(installCounters);
  await prepare(page);
  await page.goto(pathToFileURL(path).href);
  return page;
}

// Does as `visit`, and waits until the game takes input.
export async function openGame(...details) {
  const page = await visit(...details);
  await page.evaluate(() => ghostwright.ready);
  return page;
}

export async function reload(page) {
  await page.reload();
  await page.evaluate(() => ghostwright.ready);
}

// Waits until a page, or a frame in one, has had some turns to draw.
export function waitForFrames(page, count) {
  return page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame += 1) await new Promise(requestAnimationFrame);
  }, count);
}

// Presses keys, whose names are separated by spaces. `game` is the frame that has the game.
export async function press(page, keys, game = page) {
  for (const key of keys.split(" ")) {
    await page.keyboard.press(key);
    await waitForFrames(game, 3);
  }
}

// Waits until the page has stopped drawing, and fails if it never does.
export async function waitUntilIdle(page) {
  const frames = () => page.evaluate(() => counts.frames);
  for (let tries = 0; tries < 20; tries += 1) {
    const before = await frames();
    await page.waitForTimeout(QUIET_TIME);
    await waitForFrames(page, 3);
    if ((await frames()) === before) return;
  }
  throw new Error("the page goes on drawing");
}

// Gives Four in a Row's second seat to its strongest bot, through the settings that a page stores.
export async function seatStrongestBot(page) {
  await press(page, "Control+m");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith("/settings"));
    localStorage[key] = localStorage[key].replace("Guest", "Bot(Master)");
  });
  await reload(page);
}
