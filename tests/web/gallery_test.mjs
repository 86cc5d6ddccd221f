// @ts-check
// The examples, as `make web` leaves them in the gallery.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { BUILD, SOURCE, launch } from "./browser.mjs";
import { serve } from "./server.mjs";

const site = await serve(join(BUILD, "gallery"));
const browser = await launch();
after(() => (site.close(), browser.close()));

/** @param {string} name */
const pageOf = (name) => `${site.url}/${name}/index.html`;

const examples = readdirSync(join(SOURCE, "examples")).filter((file) => file.endsWith(".c"));
for (const name of examples.map((file) => basename(file, ".c")))
  test(`${name} draws, with no error`, async (t) => {
    const tab = await browser.newTab(t, 640, 400);
    await tab.start(pageOf(name));
    await tab.until("a picture", async () => {
      await tab.frames(5);
      await tab.shoot(name);
      return new Set(await tab.colors(0, 0, 640, 400)).size > 30;
    });
    assert.equal(await tab.state(), "running");
    assert.deepEqual(tab.errors, []);
  });

test("the gallery shows an example running beside its exact source", async (t) => {
  const tab = await browser.newTab(t, 1400, 760);
  await tab.visit(`${site.url}/index.html`);
  await tab.until("the frame", () =>
    tab.run(() => frames[0].document.body.dataset.state === "running"),
  );
  await tab.shoot("gallery");
  assert.equal(await tab.run(() => document.links.length), examples.length);
  assert.equal(
    await tab.run(() => document.querySelector("code")?.textContent),
    readFileSync(join(SOURCE, "examples/tornado.c"), "utf8"),
  );
  assert.deepEqual(tab.errors, []);
});

test("Tornado Strike is played by clicking, on a download of at most 1.5 MB", async (t) => {
  const tab = await browser.newTab(t, 300, 400);
  site.sent.length = 0;
  await tab.start(pageOf("tornado"));
  const HOT_PINK = 0xff69b4;
  const seesPath = async (/** @type {number} */ x) =>
    (await tab.colors(x, 150, 100, 100)).includes(HOT_PINK);

  await tab.point("Moved", 200, 200);
  await tab.frames(3);
  await tab.shoot("tornado-aiming");
  assert.deepEqual([await seesPath(40), await seesPath(160)], [false, true]);

  await tab.click(200, 200);
  await tab.shoot("tornado-blowing");
  assert.equal(await seesPath(160), false);

  const banners = [0xff5c8a, 0x24344d];
  await tab.until("STRIKE! or MISS!", async () => {
    await tab.click(200, 200); // plays again, should a banner have passed between two looks
    await tab.shoot("tornado-result");
    return banners.includes((await tab.colors(280, 170, 1, 1))[0]);
  });
  assert.deepEqual(tab.errors, []);

  const total = site.sent.reduce((sum, file) => sum + file.size, 0);
  t.diagnostic(
    `${total} bytes: ${site.sent.map(({ path, size }) => `${basename(path)} ${size}`).join(", ")}`,
  );
  assert.ok(total <= 1_500_000, `${total} bytes were fetched`);
});

test("the brush's line is as wide as the pen presses", async (t) => {
  const tab = await browser.newTab(t, 640, 360);
  await tab.start(pageOf("brush"));
  const strokes = [
    { y: 100, force: 0.25 },
    { y: 220, force: 0.9 },
  ];
  for (const { y, force } of strokes) {
    const pen = { pointerType: "pen", force, button: "left", buttons: 1 };
    await tab.point("Moved", 100, y, { pointerType: "pen" });
    await tab.point("Pressed", 100, y, pen);
    for (let x = 200; x <= 500; x += 100) await tab.point("Moved", x, y, pen);
    await tab.point("Released", 500, y, { pointerType: "pen" });
  }
  await tab.frames(3);
  await tab.shoot("brush-pen");
  assert.deepEqual(await tab.colors(100, 85, 1, 1), [0xffffff], "the first touch was too heavy");
  for (const { y, force } of strokes) {
    // The radius is 40 at full pressure, and the page shows it at half size.
    const width = (await tab.colors(250, y - 50, 1, 100)).filter(
      (color) => color >> 16 < 128,
    ).length;
    assert.ok(Math.abs(width - 40 * force) <= 2.5, `pressure ${force} made a line ${width} wide`);
  }
  assert.deepEqual(tab.errors, []);
});

test("a save is found after a reload", async (t) => {
  const tab = await browser.newTab(t, 480, 330);
  async function lookAtBoard(/** @type {string} */ name) {
    await tab.point("Moved", 5, 5);
    await tab.frames(3);
    await tab.shoot(name);
    return (await tab.colors(20, 50, 240, 240)).join();
  }
  await tab.start(pageOf("save"));
  const fresh = await lookAtBoard("save-fresh");
  await tab.click(239, 269);
  const moved = await lookAtBoard("save-moved");
  assert.ok(moved !== fresh, "the hero has not moved");

  await tab.press("KeyS", "s");
  await tab.start(pageOf("save"));
  assert.ok((await lookAtBoard("save-reloaded")) === moved, "the hero is not where it was saved");
  assert.deepEqual(tab.errors, []);
});
