// Unpacks the player, starts it on the canvas, and makes `window.ghostwright`.
(() => {
  "use strict";

  // How long a start may take before the page says that it is loading, in milliseconds.
  const SLOW_START = 1000;
  // The keys that a browser would scroll by, and the function keys that the games use.
  const GAME_KEYS = /^(Arrow\w+|Page\w+|Home|End| |F([1-4]|[6-9]|10))$/;

  const { words } = ghostwrightHost;
  const canvas = document.getElementById("screen");
  const cover = document.getElementById("cover");
  // The handle on the game, once it has started.
  let game;

  // Shows some words in place of the game.
  function say(text) {
    document.getElementById("message").textContent = text;
    cover.hidden = false;
  }

  // Makes the context that the canvas will later give the player, or throws if there is none.
  function openWebGl() {
    // A context that has its size from the start is not made twice.
    canvas.width = innerWidth * devicePixelRatio;
    canvas.height = innerHeight * devicePixelRatio;
    // The player smooths its own edges, so multisampling would only cost time.
    const options = { antialias: false, depth: false };
    if (!(canvas.getContext("webgl2", options) ?? canvas.getContext("webgl", options))) throw new Error(words.noWebGl);
  }

  function bytesOf(base64) {
    // The second way takes a tenth of a second, and is for browsers from before 2025.
    return Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  }

  async function compilePlayer() {
    // The player comes last in the page, so that a slow download has the cover to show.
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const packed = new Response(bytesOf(document.getElementById("player").textContent));
    const unpacked = packed.body.pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }));
  }

  // Starts the game, and waits for its first frame.
  async function start() {
    ghostwrightHost.compiledPlayer = await compilePlayer();
    // Any earlier, and the browser would spend time on showing the empty context.
    openWebGl();
    await wasm_bindgen({ module_or_path: ghostwrightHost.compiledPlayer });

    let onFirstFrame;
    const firstFrame = new Promise((resolve) => (onFirstFrame = resolve));
    game = await wasm_bindgen.start(canvas, document.getElementById("game").textContent, onFirstFrame);
    canvas.focus({ preventScroll: true });
    await firstFrame;
    cover.hidden = true;
  }

  // Where a browser imitates a phone's screen, this size ignores the density, and eframe would lay the
  // game out for a smaller screen. Without it, eframe multiplies by the density itself.
  delete globalThis.ResizeObserverEntry?.prototype.devicePixelContentBoxSize;

  const slowStart = setTimeout(() => say(words.loading), SLOW_START);
  const ready = start().finally(() => clearTimeout(slowStart));
  ready.catch((error) => {
    say(error.message === words.noWebGl ? words.noWebGl : words.notStarted.split("{error}").join(String(error)));
  });

  // In a frame, a key that nothing stops would scroll the page round it.
  addEventListener("keydown", (event) => {
    const isForBrowser = event.altKey || event.metaKey || document.querySelector("dialog[open]");
    if (!isForBrowser && GAME_KEYS.test(event.key)) event.preventDefault();
  }, { capture: true });
  addEventListener("focus", () => {
    if (document.activeElement === document.body) canvas.focus({ preventScroll: true });
  });

  // A browser reports each touch twice, as a pointer and as a touch. eframe would pass on both, and a
  // second press cancels a swipe, so it gets only the touch.
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, (event) => {
      if (event.pointerType !== "touch" || event.target !== canvas) return;
      event.stopPropagation();
      canvas.focus({ preventScroll: true });
    }, { capture: true });
  }

  // Whoever closes the page in the middle of a game has made an attempt too.
  addEventListener("pagehide", () => game?.storeAttempts());
  document.addEventListener("visibilitychange", () => document.hidden && game?.storeAttempts());

  canvas.addEventListener("webglcontextlost", () => say(words.notDrawn));
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) say(words.crashed);
  });

  window.ghostwright = Object.freeze({
    ready,
    state: () => JSON.parse(game?.state() ?? "null"),
    replay: () => game?.replay() ?? null,
  });
})();
