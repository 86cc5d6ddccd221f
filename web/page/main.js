// @ts-check
// Loads and starts the program, and answers the calls of src/base/browser.c.
import { element, isOver, showEnd, showProgram } from "./cover.js";
import { downloadAll, downloadNow, inflate } from "./download.js";
import { addFile, keepSaves, loadSaves } from "./files.js";
import { graphicsAreGone, takeNewGraphics, watchGraphics } from "./graphics.js";
import { prepareInput } from "./input.js";
import { acceptText, takeText } from "./typing.js";

/** @typedef {import("./download.js").Listed} Listed */
/**
 * @typedef {object} Manifest
 * @property {Listed} wasm
 * @property {Listed} archive the assets one after another, as a zlib stream
 * @property {Listed[]} assets
 * @property {Listed[]} fonts those to fetch before the program starts
 * @property {string} pieces the folder of the fonts' pieces
 */
/**
 * @typedef {object} Program
 * @property {import("./files.js").FileSystem} FS
 * @property {import("./input.js").Sdl} [SDL3]
 * @property {RenderingContext} [ctx]
 */

/** @type {Manifest} */
const manifest = JSON.parse(element("manifest").textContent ?? "");
const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
/** @type {Program | undefined} */
let program;
let hasEnded = false;

/** @param {unknown} cause */
function fail(cause) {
  showEnd("failed", `The program cannot run: ${cause instanceof Error ? cause.message : cause}`);
  hasEnded = true;
  program?.SDL3?.audioContext?.close();
  program = undefined;
}

let frames = 0;
/** @returns {Promise<number>} */
function nextFrame() {
  if (frames++) showProgram();
  return new Promise((resume) => {
    requestAnimationFrame(function tick(time) {
      if (isOver()) return;
      try {
        if (graphicsAreGone(program?.ctx, time)) requestAnimationFrame(tick);
        else resume(time);
      } catch (error) {
        fail(error);
      }
    });
  });
}

/** @type {Map<string, Uint8Array>} */
const fontFiles = new Map();
/** @param {string} name */
function fontFile(name) {
  const path = `${name.endsWith(".start.bin") ? "fonts" : manifest.pieces}/${name}`;
  const bytes = fontFiles.get(path) ?? downloadNow(path);
  if (bytes.length) fontFiles.set(path, bytes);
  return bytes;
}

/**
 * @param {Program["FS"]} fs
 * @param {Uint8Array} archive
 */
function addAssets(fs, archive) {
  let at = 0;
  for (const { path, size } of manifest.assets)
    addFile(fs, { path: `/${path}`, bytes: archive.subarray(at, (at += size)) });
}

async function start() {
  /** @type {((settings: object) => Promise<Program>) | undefined} */
  const createProgram = Reflect.get(window, "createProgram");
  if (!createProgram) throw new Error("cannot load program.js");
  const [saves, [wasmBinary, archive, ...fonts]] = await Promise.all([
    loadSaves(),
    downloadAll([manifest.wasm, manifest.archive, ...manifest.fonts]),
  ]);
  manifest.fonts.forEach(({ path }, i) => fontFiles.set(path, fonts[i]));
  const assets = await inflate(archive);

  prepareInput(canvas, () => program?.SDL3);
  await createProgram({
    canvas,
    wasmBinary,
    koma: { nextFrame, takeNewGraphics, fontFile, acceptText, takeText, fail },
    preRun(/** @type {Program} */ loaded) {
      program = loaded;
      addAssets(loaded.FS, assets);
      keepSaves(loaded.FS, saves);
    },
    onAbort: fail,
    onExit: (/** @type {number} */ status) => {
      hasEnded = true;
      if (status) fail(`it ended with status ${status}`);
      else showEnd("ended", "The program has ended.");
    },
  });
}

addEventListener("error", (event) => fail(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => {
  // Emscripten leaves the program's stack by throwing this.
  const exited = event.reason?.name === "ExitStatus";
  // Closing the sound at the end rejects a resume() that was still waiting, SDL's own included.
  const silenced = hasEnded && event.reason?.name === "InvalidStateError";
  if (exited || silenced) event.preventDefault();
  else fail(event.reason);
});
watchGraphics(canvas);
start().catch(fail);
