// @ts-check
// The page of a user's project, built against an installed Koma.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BUILD, SOURCE, launch } from "./browser.mjs";
import { serve } from "./server.mjs";

const TITLE = `竜巻 "A" </title><b>&amp; it's; $& {{manifest}}`;
const BLUE = 0x2040ff;

function buildProject() {
  const work = join(BUILD, "a user's 作品");
  const [prefix, project, build] = ["koma", "project", "build"].map((name) => join(work, name));
  const cmake = (/** @type {string[]} */ ...options) =>
    execFileSync("cmake", options, { encoding: "utf8" });
  rmSync(work, { recursive: true, force: true });
  cpSync(join(SOURCE, "tests/web/project"), project, { recursive: true });
  for (const font of ["Mplus1-Regular.otf", "NotoColorEmoji.ttf"])
    cpSync(join(BUILD, "fonts", font), join(project, "assets", font));
  cmake("--install", BUILD, "--prefix", prefix);
  const koma = join(prefix, "lib/cmake/koma");
  cmake(
    "-S",
    project,
    "-B",
    build,
    "-GNinja",
    `--toolchain=${koma}/emscripten.cmake`,
    `-Dkoma_DIR=${koma}`,
    "-DCMAKE_C_FLAGS=-O1",
  );
  cmake("--build", build);
  return join(build, "site");
}

const folder = buildProject();
const site = await serve(folder);
const page = `${site.url}/index.html`;
const browser = await launch();
after(() => (site.close(), browser.close()));

/**
 * Waits for a line of output that matches, and forgets all so far.
 * @param {import("./browser.mjs").Tab} tab
 * @param {RegExp} pattern
 */
async function lineFrom(tab, pattern) {
  await tab.until(`${pattern}`, () => tab.printed.some((line) => pattern.test(line)));
  return tab.printed.splice(0).find((line) => pattern.test(line)) ?? "";
}

/** @param {import("./browser.mjs").Tab} tab */
async function expectWholeGlyphs(tab) {
  const [bundled, whole] = (await lineFrom(tab, /^ink/)).split(" ").slice(1).map(Number);
  assert.ok(
    whole > 255 * 255 * 200 && Math.abs(bundled / whole - 1) < 0.01,
    `ink of ${bundled}, not ${whole}`,
  );
}

const piecesSent = () => site.sent.filter(({ path }) => /\.\d+\.bin$/.test(path)).length;

test("the folder keeps the title as text, and has the licences and fewer than itch.io's 1,000 files", async (t) => {
  const tab = await browser.newTab(t);
  await tab.start(page);
  const html = readFileSync(join(folder, "index.html"), "utf8");
  assert.equal(
    await tab.run((text) => new DOMParser().parseFromString(text, "text/html").title, html),
    TITLE,
  );
  assert.equal(await tab.run(() => document.querySelector("h1")?.textContent), TITLE);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  assert.ok(files.length < 1000);
  for (const name of ["sdl3", "freetype", "emscripten", "fonts-mplus"])
    assert.ok(files.includes(`licenses/${name}-LICENSE.txt`), name);
});

test("a program reads its assets, loops behind a function pointer, and ends", async (t) => {
  const tab = await browser.newTab(t);
  await tab.start(page);
  // Its sound is then always still waking when it is closed.
  await tab.run(() => {
    const close = AudioContext.prototype.close;
    AudioContext.prototype.close = function () {
      this.suspend();
      this.resume();
      return close.call(this);
    };
  });
  await tab.press("F2");
  await tab.until("the end", async () => (await tab.state()) !== "running");
  assert.deepEqual(
    [await tab.state(), tab.printed, tab.errors],
    ["ended", ["width = 40", "the end"], []],
  );
});

test("the picture fits its frame, and clicks hit, at any pixel ratio", async (t) => {
  const tab = await browser.newTab(t, 1000, 600, 2);
  await tab.start(page);
  for (const [w, h, ratio] of [
    [1000, 600, 2],
    [400, 500, 1.25],
    [200, 300, 3],
  ]) {
    await tab.resize(w, h, ratio);
    await tab.frames(5);
    const scale = Math.min(w / 400, h / 300);
    await tab.click(w / 2 + 100 * scale, h / 2 - 50 * scale);
    assert.equal(
      await lineFrom(tab, /^click/),
      `click 300 100 at scale ${(scale * ratio).toFixed(2)}`,
    );
    await tab.shoot(`fit-${ratio}`);
    const column = await tab.colors((w * ratio) / 2, 0, 1, h * ratio);
    assert.equal(column.filter((color) => color === BLUE).length, 300 * scale * ratio);
  }
  assert.deepEqual(tab.errors, []);
});

test("an area that follows the page fills it, and is scaled down below its least size", async (t) => {
  const tab = await browser.newTab(t, 1000, 600, 2);
  await tab.start(page);
  await tab.press("F3");
  for (const [w, h, ratio, shrink] of [
    [1000, 600, 2, 1],
    [400, 500, 1.25, 1],
    [150, 300, 3, 2],
  ]) {
    await tab.resize(w, h, ratio);
    await tab.frames(5);
    await tab.press("F4");
    assert.equal(await lineFrom(tab, /^area/), `area ${w * shrink} ${h * shrink}`);
    await tab.click(100, 50);
    assert.equal(
      await lineFrom(tab, /^click/),
      `click ${100 * shrink} ${50 * shrink} at scale ${(ratio / shrink).toFixed(2)}`,
    );
    await tab.shoot(`follow-${ratio}`);
    const column = await tab.colors((w * ratio) / 2, 0, 1, h * ratio);
    assert.equal(column.filter((color) => color === BLUE).length, h * ratio);
  }
  assert.deepEqual(tab.errors, []);
});

test("the program's own characters need no further fetch, and typed ones are fetched", async (t) => {
  const tab = await browser.newTab(t);
  site.sent.length = 0;
  await tab.start(page);
  await tab.press("F1");
  await expectWholeGlyphs(tab);
  assert.equal(piecesSent(), 0);

  await tab.press("KeyW", "W");
  assert.equal(await lineFrom(tab, /^typed/), "typed W");
  await tab.send("Input.imeSetComposition", {
    text: "ゆううつ",
    selectionStart: 4,
    selectionEnd: 4,
  });
  assert.equal(await lineFrom(tab, /^composing/), "composing ゆううつ");
  await tab.send("Input.insertText", { text: "憂鬱é🦉👩‍🚀" });
  await tab.frames(3);
  assert.deepEqual(
    tab.printed.filter((line) => line.startsWith("typed")),
    ["typed 憂鬱é🦉👩‍🚀"],
  );
  await expectWholeGlyphs(tab);
  assert.ok(piecesSent() >= 2 && piecesSent() <= 7, `${piecesSent()} pieces were fetched`);
  assert.deepEqual(tab.errors, []);
});

test("sound starts with the first gesture", async (t) => {
  const tab = await browser.newTab(t);
  function listenIn() {
    const create = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function (/** @type {number[]} */ ...values) {
      const source = create.call(this, ...values);
      Reflect.set(window, "analyser", source.connect(this.createAnalyser()));
      return source;
    };
  }
  await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${listenIn})()` });
  await tab.start(page);
  assert.equal(await tab.run(() => Reflect.get(window, "analyser").context.state), "suspended");
  await tab.click(400, 300);
  await tab.until("sound", () =>
    tab.run(() => {
      const samples = new Float32Array(2048);
      Reflect.get(window, "analyser").getFloatTimeDomainData(samples);
      return samples.some((sample) => sample > 0.02);
    }),
  );
  assert.deepEqual(tab.errors, []);
});

test("without WebGL 2, the CPU draws", async (t) => {
  const tab = await browser.newTab(t, 400, 300);
  const source = `{
    const get = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === "2d" ? get.call(this, kind, ...rest) : null;
    };
  }`;
  await tab.send("Page.addScriptToEvaluateOnNewDocument", { source });
  await tab.start(page);
  await tab.shoot("no-webgl");
  assert.deepEqual(await tab.colors(200, 150, 1, 1), [BLUE]);
});

/** @param {import("./browser.mjs").Tab} tab */
async function loseContext(tab) {
  await tab.run(() => {
    const context = document.querySelector("canvas")?.getContext("webgl2");
    Reflect.set(window, "loser", context?.getExtension("WEBGL_lose_context"));
    Reflect.get(window, "loser").loseContext();
  });
  await tab.frames(3);
}

test("after a lost graphics context all but a canvas's pixels comes back, or the page says why not", async (t) => {
  const tab = await browser.newTab(t, 400, 300);
  const noticeIsHidden = () => tab.run(() => document.getElementById("notice")?.hidden);
  await tab.start(page);
  await tab.press("F9");
  await tab.shoot("before-lost-context");
  const before = await tab.colors(0, 0, 400, 240);
  for (const x of [30, 90, 330]) assert.notEqual(before[40 * 400 + x], BLUE);
  assert.notEqual(before[150 * 400 + 200], BLUE);
  assert.equal(before[100 * 400 + 30], 0xff0000);
  assert.deepEqual(await tab.colors(30, 270, 1, 1), [0xffffff]);

  for (let round = 0; round < 2; round++) {
    await loseContext(tab);
    assert.match(`${await tab.textOf("notice")}`, /Waiting for them/);
    assert.equal(await noticeIsHidden(), false);
    await tab.run(() => Reflect.get(window, "loser").restoreContext());
    await tab.until("the notice to go", async () => Boolean(await noticeIsHidden()));
    await tab.frames(3);
    await tab.shoot("after-lost-context");
    const after = await tab.colors(0, 0, 400, 240);
    // Where the solid lies, the driver may round the mean of an edge's samples either way.
    const slack = (/** @type {number} */ i) => (i % 400 >= 130 && i >= 90 * 400 ? 1 : 0);
    const differs = (/** @type {number} */ color, /** @type {number} */ i) =>
      [0, 8, 16].some((at) => Math.abs(((color >> at) & 255) - ((before[i] >> at) & 255)) > slack(i));
    assert.equal(after.filter(differs).length, 0);
    assert.deepEqual(await tab.colors(30, 270, 1, 1), [BLUE]);
  }
  const unexpected = tab.errors.filter((line) => !/CONTEXT_LOST|is back; every canvas/.test(line));
  assert.deepEqual(unexpected, []);

  await loseContext(tab);
  await tab.until("the failure", async () => (await tab.state()) === "failed");
  assert.match(`${await tab.textOf("message")}`, /graphics context, and not given it back/);
  await tab.shoot("lost-context");
});

test("failures are explained on the page", async (t) => {
  t.after(() => (site.missing = undefined));
  const tab = await browser.newTab(t);
  site.missing = /program\.wasm/;
  await tab.start(page, "failed");
  assert.match(
    `${await tab.textOf("message")}`,
    /cannot load program\.wasm: the server answered 404/,
  );

  site.missing = /\.\d+\.bin$/;
  await tab.start(page);
  await tab.send("Input.insertText", { text: "鬱" });
  await lineFrom(tab, /^ink/);
  assert.match(`${await tab.textOf("notice")}`, /Some text is missing/);
  assert.equal(await tab.state(), "running");

  await tab.visit(pathToFileURL(join(folder, "index.html")).href);
  assert.match(`${await tab.textOf("message")}`, /only from a web server/);
});
