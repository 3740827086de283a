// Unpacks the player, starts it on the canvas, and makes `window.ghostwright`.
(() => {
  "use strict";

  const NO_WEBGL =
    "This game needs WebGL, which this browser does not have or has turned off. " +
    "Turn on hardware acceleration in its settings, or open the game in another browser.";
  // How long a start may take before the page says that it is loading, in milliseconds.
  const SLOW_START = 1000;
  // The keys that a browser scrolls by, if the game lets them through.
  const SCROLLING_KEYS = /^(Arrow\w+|Page\w+|Home|End| )$/;
  // The keys that a game may use, and to which a browser gives a meaning of its own.
  const GAME_KEYS = /^F(1|2|3|4|6|7|8|9|10)$/;

  const canvas = document.getElementById("screen");
  const cover = document.getElementById("cover");
  let game;

  function say(words) {
    document.getElementById("message").textContent = words;
    cover.hidden = false;
  }

  function compilePlayer() {
    const binary = atob(document.getElementById("player").textContent);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index += 1) bytes[index] = binary.charCodeAt(index);
    const unpacked = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    const headers = { "Content-Type": "application/wasm" };
    return WebAssembly.compileStreaming(new Response(unpacked, { headers }));
  }

  // Returns the context that the canvas will also give the player, or null if there is none.
  function openWebGl() {
    // The player smooths its own edges, so multisampling would only cost time.
    const options = { antialias: false, depth: false };
    return canvas.getContext("webgl2", options) ?? canvas.getContext("webgl", options);
  }

  async function start() {
    const slowStart = setTimeout(() => say("Loading…"), SLOW_START);
    try {
      // The player comes last in the page, so that a slow download has the cover to show.
      await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
      await startPlayer();
      cover.hidden = true;
    } finally {
      clearTimeout(slowStart);
    }
  }

  async function startPlayer() {
    const compiling = compilePlayer();
    if (!openWebGl()) throw new Error(NO_WEBGL);
    ghostwrightHost.compiledPlayer = await compiling;
    await wasm_bindgen({ module_or_path: ghostwrightHost.compiledPlayer });

    const { promise: firstFrame, resolve } = deferred();
    game = await wasm_bindgen.start(canvas, document.getElementById("game").textContent, resolve);
    canvas.focus({ preventScroll: true });
    await firstFrame;
  }

  // Returns a promise with the function that keeps it.
  function deferred() {
    let resolve;
    const promise = new Promise((keep) => (resolve = keep));
    return { promise, resolve };
  }

  // Where a browser imitates a phone's screen, this size ignores the density, and eframe would lay the
  // game out for a smaller screen. Without it, eframe multiplies by the density itself.
  delete globalThis.ResizeObserverEntry?.prototype.devicePixelContentBoxSize;

  const ready = start();
  ready.catch((error) => {
    say(error.message === NO_WEBGL ? NO_WEBGL : `The game could not start in this browser (${error}).`);
  });

  // In a frame, a key that nothing stops would scroll the page round it.
  addEventListener("keydown", (event) => {
    if (document.getElementById("licences").open) return;
    const isPlain = !event.altKey && !event.metaKey;
    if (isPlain && (SCROLLING_KEYS.test(event.key) || GAME_KEYS.test(event.key))) event.preventDefault();
  }, { capture: true });
  addEventListener("focus", () => {
    if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
  });

  // Whoever closes the page in the middle of a game has made an attempt too.
  addEventListener("pagehide", () => game?.storeAttempts());
  document.addEventListener("visibilitychange", () => document.hidden && game?.storeAttempts());

  const RELOAD = "Reload the page to go on from the last level that you finished.";
  canvas.addEventListener("webglcontextlost", () => say(`The browser has stopped drawing the game. ${RELOAD}`));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) say(`The game has stopped on a fault of its own. ${RELOAD}`);
  });

  window.ghostwright = Object.freeze({
    ready,
    state: () => JSON.parse(game?.state() ?? "null"),
    replay: () => game?.replay() ?? null,
  });
})();
