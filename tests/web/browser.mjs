// @ts-check
// Headless Chromium, driven through the DevTools protocol on a pipe. CHROMIUM names another binary.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const SOURCE = join(import.meta.dirname, "../..");
export const BUILD = join(SOURCE, "build/web");
const PATIENCE_MS = 60_000;

const FLAGS = [
  "--headless",
  "--remote-debugging-pipe",
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--no-first-run",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** @typedef {(method: string, params?: object) => Promise<any>} Send */
/** @typedef {[x: number, y: number, w: number, h: number]} Box */

export async function launch() {
  const profile = mkdtempSync(join(tmpdir(), "koma-chromium-"));
  const child = spawn(
    process.env.CHROMIUM ?? "chromium",
    [...FLAGS, `--user-data-dir=${profile}`],
    {
      stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    },
  );
  await once(child, "spawn");
  const commands = /** @type {import("node:stream").Writable} */ (child.stdio[3]);
  const replies = /** @type {import("node:stream").Readable} */ (child.stdio[4]);

  /** @type {Map<number, (reply: any) => void>} */
  const waiting = new Map();
  /** @type {Map<string, Tab>} */
  const tabs = new Map();
  let unread = "";
  replies.setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop() ?? "";
    for (const message of messages.map((json) => JSON.parse(json)))
      if (message.id) waiting.get(message.id)?.(message);
      else tabs.get(message.sessionId)?.hear(message.method, message.params);
  });
  child.on("exit", () =>
    waiting.forEach((answer) => answer({ error: { message: "Chromium has exited" } })),
  );

  /** @type {(sessionId?: string) => Send} */
  const sender = (sessionId) => (method, params) =>
    new Promise((resolve, reject) => {
      const id = waiting.size + 1;
      waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result),
      );
      commands.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  const send = sender();

  return {
    /**
     * A tab with an empty cache and no storage, which is closed when the test ends.
     * @param {import("node:test").TestContext} test
     */
    async newTab(test, width = 800, height = 600, ratio = 1) {
      const { browserContextId } = await send("Target.createBrowserContext");
      test.after(() => send("Target.disposeBrowserContext", { browserContextId }));
      const { targetId } = await send("Target.createTarget", {
        url: "about:blank",
        browserContextId,
      });
      const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
      const tab = new Tab(sender(sessionId));
      tabs.set(sessionId, tab);
      for (const domain of ["Page", "Runtime", "Log"]) await tab.send(`${domain}.enable`);
      await tab.resize(width, height, ratio);
      return tab;
    },
    async close() {
      const exited = once(child, "exit");
      send("Browser.close").catch(() => {});
      await exited;
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export class Tab {
  /** @type {string[]} the console's errors, and WebGL's, which come as warnings */
  errors = [];
  /** @type {string[]} the program's standard output */
  printed = [];
  onLoad = () => {};

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
  }

  /**
   * @param {string} method
   * @param {any} params
   */
  hear(method, { type, args, entry, exceptionDetails }) {
    if (method === "Page.loadEventFired") this.onLoad();
    if (method === "Runtime.consoleAPICalled")
      (type === "log" ? this.printed : this.errors).push(args[0].value ?? args[0].description);
    if (method === "Runtime.exceptionThrown")
      this.errors.push(exceptionDetails.exception?.description ?? exceptionDetails.text);
    if (
      method === "Log.entryAdded" &&
      (entry.level === "error" || /INVALID_|WebGL:/.test(entry.text))
    )
      this.errors.push(entry.text);
  }

  /**
   * Runs a function in the page, and gives what it returns. The page does not see it as a gesture.
   * @template T
   * @param {(...values: any[]) => T} code
   * @param {unknown[]} values
   * @returns {Promise<Awaited<T>>}
   */
  async run(code, ...values) {
    const expression = `(${code})(...${JSON.stringify(values)})`;
    const reply = await this.send("Runtime.evaluate", {
      expression,
      awaitPromise: true,
      returnByValue: true,
    });
    assert.equal(reply.exceptionDetails?.exception?.description, undefined);
    return reply.result.value;
  }

  /** @param {number} count */
  frames(count) {
    return this.run(async (left) => {
      while (left--) await new Promise(requestAnimationFrame);
    }, count);
  }

  /**
   * @param {string} what
   * @param {() => unknown} holds
   */
  async until(what, holds) {
    for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await this.frames(2))
      assert.ok(
        Date.now() < deadline,
        `gave up waiting for ${what}; the console has ${this.errors}`,
      );
  }

  state = () => this.run(() => document.body.dataset.state);
  /** @param {string} id */
  textOf = (id) => this.run((name) => document.getElementById(name)?.textContent, id);

  /** @param {string} url */
  async visit(url) {
    const loaded = new Promise((resolve) => (this.onLoad = () => resolve(null)));
    await this.send("Page.navigate", { url });
    await loaded;
  }

  /** @param {string} url */
  async start(url, expected = "running") {
    await this.visit(url);
    await this.until("the program to start", async () => (await this.state()) !== "loading");
    assert.equal(await this.state(), expected, `${await this.textOf("message")} ${this.errors}`);
  }

  /** @type {(width: number, height: number, ratio: number) => Promise<unknown>} */
  resize = (width, height, deviceScaleFactor) =>
    this.send("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: false,
    });

  /** @type {(what: "Moved" | "Pressed" | "Released", x: number, y: number, more?: object) => Promise<unknown>} */
  point = (what, x, y, more) =>
    this.send("Input.dispatchMouseEvent", {
      type: `mouse${what}`,
      x,
      y,
      ...(what === "Moved" ? {} : { button: "left", clickCount: 1 }),
      ...more,
    });

  /** @type {(x: number, y: number) => Promise<void>} */
  click = async (x, y) => {
    for (const what of /** @type {const} */ (["Moved", "Pressed", "Released"]))
      await this.point(what, x, y);
    await this.frames(3);
  };

  /**
   * @param {string} code such as "KeyS"
   * @param {string} [text] what it types
   */
  async press(code, text) {
    for (const type of ["keyDown", "keyUp"])
      await this.send("Input.dispatchKeyEvent", {
        type,
        code,
        key: text ?? code,
        text: type === "keyDown" ? text : undefined,
      });
    await this.frames(3);
  }

  /**
   * Saves a screenshot as build/web/screenshots/NAME.png, for `colors` to read.
   * @param {string} name
   */
  async shoot(name) {
    const { data } = await this.send("Page.captureScreenshot", { optimizeForSpeed: true });
    mkdirSync(join(BUILD, "screenshots"), { recursive: true });
    writeFileSync(join(BUILD, "screenshots", `${name}.png`), data, "base64");
    await this.run(async (png) => {
      const picture = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${png}`)).blob(),
      );
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d", {
        willReadFrequently: true,
      });
      context?.drawImage(picture, 0, 0);
      Reflect.set(window, "screenshot", context);
    }, data);
  }

  /**
   * The 0xRRGGBB of each pixel in a box of the latest screenshot.
   * @param {Box} box
   * @returns {Promise<number[]>}
   */
  colors(...box) {
    return this.run(
      (...area) => {
        const pixels = new DataView(
          Reflect.get(window, "screenshot").getImageData(...area).data.buffer,
        );
        return Array.from(
          { length: pixels.byteLength / 4 },
          (_, i) => pixels.getUint32(4 * i) >>> 8,
        );
      },
      ...box,
    );
  }
}
