// What the browser does for the player. src/player/web/host.rs declares these functions.
const ghostwrightHost = (() => {
  "use strict";

  // The number of sounds at once beyond which more are dropped.
  const MAX_SOUNDS = 8;
  // How long a saved file is kept for the browser to read, in milliseconds.
  const DOWNLOAD_LIFETIME = 60_000;
  // What a worker runs after the bindings. It is sent the compiled player, and then questions.
  const WORKER_SCRIPT = `
    let started;
    onmessage = async ({ data }) => {
      if (typeof data !== "string") {
        started = wasm_bindgen({ module_or_path: data });
        return;
      }
      try {
        await started;
        postMessage(wasm_bindgen.answer(data));
      } catch (error) {
        reportError(error);
      }
    };
    onmessageerror = () => reportError(new Error("the player could not be received"));`;

  // The tags of the languages that the reader wants, best first. The player chooses by the same list.
  const languages = [...new URLSearchParams(location.search).getAll("lang"), ...navigator.languages];
  const words = chooseWords();

  let audio;
  let soundsPlaying = 0;
  let worker;
  let isWorkerRefused = false;
  // The questions that the worker has yet to answer, oldest first.
  const unanswered = [];

  // Puts the page into the first wanted language that it has, and returns its words in that one.
  function chooseWords() {
    const all = JSON.parse(document.getElementById("words").textContent);
    const named = (tag) => Object.keys(all).find((code) => code.toLowerCase() === tag);
    const tags = languages.map((tag) => tag.split(/[.@]/)[0].replaceAll("_", "-").toLowerCase());
    const code = tags.map((tag) => named(tag) ?? named(tag.split("-")[0])).find(Boolean) ?? "en";
    const chosen = all[code];

    document.documentElement.lang = code;
    document.title = chosen.title;
    document.getElementById("screen").setAttribute("aria-label", chosen.title);
    for (const element of document.querySelectorAll("[data-words]")) element.textContent = chosen[element.dataset.words];
    const [before, after] = chosen.copyAttempts.split("{name}");
    document.querySelector("#copy p").append(before, document.createElement("b"), after);
    return chosen;
  }

  // Opens the sound output, which a browser allows only during a key press or a tap.
  function wakeAudio() {
    audio ??= new AudioContext();
    audio.resume();
  }

  function openDialog(id) {
    // It waits, since a key that is still going down must not press the dialog's button.
    setTimeout(() => document.getElementById(id).showModal());
  }

  function startWorker() {
    const source = [document.getElementById("bindings").textContent, WORKER_SCRIPT];
    const started = new Worker(URL.createObjectURL(new Blob(source, { type: "text/javascript" })));
    started.onmessage = ({ data }) => unanswered.shift().onAnswer(data);
    started.onerror = doWithoutWorker;
    started.postMessage(ghostwrightHost.compiledPlayer);
    return started;
  }

  // Answers between frames from now on, for a site that allows no worker. The game then stands
  // still while a bot thinks, which is better than a bot that never moves.
  function doWithoutWorker() {
    isWorkerRefused = true;
    worker?.terminate();
    for (const { question, onAnswer } of unanswered.splice(0)) {
      setTimeout(() => onAnswer(wasm_bindgen.answer(question)));
    }
  }

  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, wakeAudio, { capture: true });
  }

  return {
    // The player's WebAssembly module, which start.js sets.
    compiledPlayer: undefined,
    // The page's own words, for start.js.
    words,

    // These two throw where the browser refuses storage.
    load: (key) => localStorage.getItem(key),
    store: (key, text) => localStorage.setItem(key, text),

    download(name, text) {
      const link = document.createElement("a");
      link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
      link.download = name;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_LIFETIME);
      // A frame's site may forbid downloads, and the browser does not tell.
      if (window !== top) {
        document.querySelector("#copy b").textContent = name;
        document.querySelector("#copy textarea").value = text;
        openDialog("copy");
      }
    },

    showLicences: () => openDialog("licences"),

    playSamples(samples, sampleRate) {
      if (audio?.state !== "running" || soundsPlaying >= MAX_SOUNDS) return;
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.onended = () => (soundsPlaying -= 1);
      source.connect(audio.destination);
      source.start();
      soundsPlaying += 1;
    },

    runLater: (task, milliseconds) => void setTimeout(task, milliseconds),

    ask(question, onAnswer) {
      unanswered.push({ question, onAnswer });
      if (isWorkerRefused) return doWithoutWorker();
      try {
        worker ??= startWorker();
        worker.postMessage(question);
      } catch {
        doWithoutWorker();
      }
    },

    languages: () => languages.join(" "),
    isTouchDevice: () => matchMedia("(pointer: coarse)").matches,
    prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  };
})();
