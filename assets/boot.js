// Glue around Python: paints the last screen, shows the download, starts PyScript, reports a failed start
// and passes updates between the service worker and the app. See docs/building.md.
"use strict";

const STALL_MS = 30_000;
const INTERPRETER = "pyodide/pyodide.asm.wasm";
const EXTENSION = "pydantic_core.wasm";
const BINARIES = ["pyodide/python_stdlib.zip", EXTENSION, "native.zip", "site.zip", "app.zip"];
const FILES = [INTERPRETER, "pyscript.toml", "pyodide/pyodide-lock.json", ...BINARIES, "main.py"];
const MODULES = ["./pyodide/pyodide.asm.mjs", "./interpreter.js", "./pyodide/pyodide.mjs", "./morph.js", "./idiomorph.esm.js"];
// Filled in by the build: the parts of PyScript that it would load one by one.
const CHUNKS = [];
// Filled in by the build: the length of the interpreter.
const INTERPRETER_BYTES = 0;
// Roughly how much of a start is over at these reports of PyScript's.
const STAGES = { "Loading interpreter": 0.25, "Loaded interpreter": 0.6, "Loaded Pyodide": 0.75 };
const TEXTS = {
  en: {
    downloading: "Downloading…",
    once: "Only this once. After that, Rywal works offline.",
    starting: "Starting…",
    held: "Starting… your tap is waiting",
  },
  pl: {
    downloading: "Pobieranie…",
    once: "Tylko ten jeden raz. Potem Rywal działa bez internetu.",
    starting: "Uruchamianie…",
    held: "Uruchamianie… Twój wybór czeka",
  },
};

const root = document.documentElement;
const part = (name) => document.getElementById(`boot-${name}`);
const splash = document.getElementById("boot");
const booting = new AbortController();
const whileBooting = { capture: true, signal: booting.signal };

// Blocked storage throws on mere access.
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const workers = attempt(() => navigator.serviceWorker);
const language = [attempt(() => localStorage.getItem("rywal:language")), ...navigator.languages, "en"]
  .map((tag) => tag?.slice(0, 2))
  .find((code) => code in TEXTS);
const text = TEXTS[language];

// The screen

let failure;
let stallTimer;
let onStall;

// Another version's screen may not fit this one's styles.
function ownSnapshot() {
  if (localStorage.getItem("rywal:version") !== root.dataset.version) {
    localStorage.removeItem("rywal:snapshot");
    localStorage.setItem("rywal:version", root.dataset.version);
  }
  // Each tab returns to its own place, and the snapshot is of the tab that was used last.
  const [own, last] = [sessionStorage, localStorage].map((storage) => storage.getItem("rywal:place"));
  return own && last && own !== last ? null : localStorage.getItem("rywal:snapshot");
}

function paint() {
  root.lang = language;
  const snapshot = attempt(ownSnapshot);
  if (snapshot && !location.hash.startsWith("#r")) {
    Object.assign(document.getElementById("app"), { innerHTML: snapshot, painted: snapshot });
    splash.className = "boot-slim";
  }
  splash.hidden = false;
  showStatus("starting", workers?.controller ? 0.1 : 0);
}

function showStatus(status, fraction = part("progress").value) {
  if (failure || booting.signal.aborted) return;
  const words = text[document.querySelector("[data-held]") ? "held" : status];
  if (part("status").textContent !== words) part("status").textContent = words;
  part("progress").value = fraction;
}

function showDownload(bytes) {
  watchForStall();
  showStatus("downloading", bytes / root.dataset.bytes);
}

function showStage({ detail }) {
  watchForStall();
  // With no worker the bar has been the download, and stays where that left it.
  showStatus("starting", workers?.controller ? STAGES[detail] : undefined);
}

function watchForStall() {
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => {
    if (document.hidden) return watchForStall();
    fail("stall");
    onStall?.();
  }, STALL_MS);
}

// The first cause stays, as later errors follow from it. A stalled start goes on, and may yet finish.
function fail(cause, detail = "") {
  if (booting.signal.aborted || (failure && failure !== "stall")) return;
  failure = cause;
  lookForUpdate();
  startFailure.show(cause, detail, retry);
}

function failWith(error) {
  const detail = String(error?.message ?? error);
  if (error instanceof SyntaxError && !detail.includes("JSON")) return fail(startFailure.whyUnparsed(detail), detail);
  // Browsers word a failed import() differently, but all of them name the module.
  fail(error instanceof TypeError && /import.* module|module script/i.test(detail) ? "file" : "fault", detail);
}

// A version that cannot start cannot offer its own update, so trying again takes it.
function retry() {
  if (root.hasAttribute("data-update")) applyUpdate();
  else location.reload();
}

function holdTap(event) {
  const control = event.target.closest("#app [data-do]");
  if (!control || control.matches("form, select, textarea, input:not([type=checkbox], [type=radio])")) return;
  event.preventDefault();
  if (document.querySelector("[data-held]")) return;
  control.setAttribute("data-held", "");
  showStatus("held");
}

// The service worker

// Resolves once the worker serves this page, so that the runtime is downloaded once, or when it never will.
async function installWorker() {
  const registration = await workers.register("sw.js");
  if (registration.active) return;
  const worker = registration.installing ?? registration.waiting;
  await new Promise((resolve) => {
    workers.addEventListener("controllerchange", resolve);
    worker.addEventListener("statechange", () => worker.state === "redundant" && resolve());
  });
}

async function tellWorker(message) {
  (await workers.ready).active.postMessage(message);
}

const cameFromNetwork = !workers?.controller;
let updating = false;

function applyUpdate() {
  updating = true;
  tellWorker("apply");
}

function hearWorker({ data }) {
  if (data.downloaded && !workers.controller) showDownload(data.downloaded);
  if (data.applied && updating) location.reload();
  if (data.version) {
    const same = data.version === root.dataset.version;
    root.toggleAttribute("data-update", !same);
    // A forced reload goes round the worker. It must not be followed by the version before.
    if (same && cameFromNetwork) tellWorker("apply");
  }
}

function lookForUpdate() {
  if (!workers || document.hidden) return;
  tellWorker("report");
  workers.ready.then((registration) => registration.update()).catch(() => {}); // Offline is no fault.
}

// Python

const { fetch: plainFetch } = window;
let downloaded = 0;
// By file, a promise of how much came from the network. The worker's files are not counted: it has checked them.
const lengths = new Map();

async function countBytes(reader) {
  let length = 0;
  for (let chunk; !(chunk = await reader.read()).done; length += chunk.value.length) {
    showDownload((downloaded += chunk.value.length));
  }
  return length;
}

// PyScript and Pyodide take a 404 page for the file, or hang on it; and they report no progress.
async function download(url, options) {
  try {
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    if (!workers?.controller) {
      lengths.set(url, countBytes(response.clone().body.getReader()).catch(() => fail("file", url)));
    }
    return response;
  } catch (error) {
    fail("file", `${url}: ${error.message}`);
    throw error;
  }
}

// A body arrives only as it is read.
function readAhead(response, url) {
  const body = response.arrayBuffer();
  body.catch(() => fail("file", url));
  response.arrayBuffer = () => body;
}

// They also ask for their files one after another. Load them all at once, and hand each over when it is asked for.
function loadAhead() {
  const absolute = (url) => new URL(url, location).href;
  const ahead = new Map(FILES.map((url) => [absolute(url), download(url)]));
  window.fetch = (url, options) => ahead.get(absolute(url)) ?? download(url, options);
  booting.signal.addEventListener("abort", () => {
    window.fetch = plainFetch;
    ahead.clear();
  });
  for (const href of CHUNKS) {
    const onerror = () => fail("file", href);
    document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href, onerror }));
  }
  for (const url of MODULES) import(url).catch(failWith);
  for (const url of BINARIES) ahead.get(absolute(url)).then((response) => readAhead(response, url), () => {});
  compileAhead(ahead.get(absolute(INTERPRETER)));
}

// An interpreter that was cut off fails to compile with the same error as one that is too new for the browser.
async function failToCompile(error) {
  const isWhole = !lengths.has(INTERPRETER) || (await lengths.get(INTERPRETER)) === INTERPRETER_BYTES;
  const isRefused = ["CompileError", "EvalError"].includes(error.name);
  fail(isWhole && isRefused ? "old" : "file", `${INTERPRETER}: ${error.message}`);
  throw error;
}

function compileAhead(interpreter) {
  const compiled = WebAssembly.compileStreaming(interpreter).catch(failToCompile);
  compiled.catch(() => {}); // Pyodide may never come to ask for it.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    WebAssembly.instantiateStreaming = instantiateStreaming;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  // A browser keeps machine code between visits only for a module that it streams. Python loads the extension from
  // bytes, and Chromium then shares this copy's code with it. Without a worker it would be a second download.
  if (workers?.controller) window.streamedExtension = WebAssembly.compileStreaming(plainFetch(EXTENSION)).catch(() => {});
}

// PyScript opens a package cache that we never fill, and fails where storage is blocked. Show it an empty one.
function replacePackageCache() {
  function answer(result) {
    const request = {};
    queueMicrotask(() => queueMicrotask(() => request.onsuccess({ target: { result } })));
    return request;
  }
  const database = { close() {}, transaction: () => ({ objectStore: () => ({ getAllKeys: () => answer([]) }) }) };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) }, configurable: true });
}

// Loading would compete with the first paint for the processor. A hidden tab never paints.
function afterPaint() {
  return new Promise((resolve) => {
    setTimeout(resolve, document.hidden ? 0 : 500);
    new PerformanceObserver(resolve).observe({ type: "paint", buffered: true });
  });
}

async function boot() {
  watchForStall();
  if (workers && !workers.controller) {
    part("note").textContent = text.once;
    // A worker that fails or hangs costs offline use, not the game.
    const stalled = new Promise((resolve) => (onStall = resolve));
    await Promise.race([installWorker(), stalled]).catch(() => (part("note").textContent = ""));
    showStatus("starting", 0.1);
  }
  // With stack switching, Pyodide runs on a stack that Chromium's heap sampler can read past, which kills the tab.
  // The app never blocks on a promise, so it does without.
  delete WebAssembly.Suspending;
  await afterPaint();
  loadAhead();
  replacePackageCache();
  const { hooks } = await import("./pyscript/core.js");
  // This hook is built with Function(), which the Content-Security-Policy forbids.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ io }) => {
    io.stderr = (problem) => {
      console.error(problem);
      if (problem instanceof Error) failWith(problem);
    };
  });
}

function finish() {
  booting.abort();
  clearTimeout(stallTimer);
  splash.remove();
  lookForUpdate();
}

function begin() {
  if (window.startFailure) startFailure.isWatched = true;
  paint();
  addEventListener("click", (event) => root.hasAttribute("data-ready") || holdTap(event), whileBooting);
  addEventListener("submit", (event) => event.preventDefault(), whileBooting);
  addEventListener("error", (event) => event.error && failWith(event.error), whileBooting);
  addEventListener("unhandledrejection", (event) => failWith(event.reason), whileBooting);
  addEventListener("py:progress", showStage, whileBooting);
  new MutationObserver(finish).observe(root, { attributeFilter: ["data-ready"] });
  if (workers) {
    workers.onmessage = hearWorker;
    addEventListener("rywal:update", applyUpdate);
    document.addEventListener("visibilitychange", lookForUpdate);
  }
  boot().catch(failWith);
}

// failure.js may have turned this browser away.
if (!splash.dataset.cause) begin();
