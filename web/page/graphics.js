// @ts-check
// A browser takes the WebGL context away when the GPU is reset or short of memory, and most often
// gives it back empty. The program is kept waiting meanwhile.
import { hideNotice, showNotice } from "./cover.js";

const PATIENCE_MS = 10000;
const WAITING = "The browser has taken the graphics away. Waiting for them to come back…";

let areNew = false;
let waited = 0;
let lastTime = 0;

/** @param {HTMLCanvasElement} canvas */
export function watchGraphics(canvas) {
  // Otherwise the browser would not give it back.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => {
    areNew = true;
    hideNotice(WAITING);
  });
}

/** Whether the context has been given back since this was last asked. */
export function takeNewGraphics() {
  const answer = areNew;
  areNew = false;
  return answer;
}

/**
 * Call it for each of the browser's frames. It throws once they have been gone for too long.
 * @param {RenderingContext | undefined} context
 * @param {number} time
 */
export function graphicsAreGone(context, time) {
  const gone = Boolean(context && "drawArrays" in context && context.isContextLost());
  // Time in a hidden tab, which has no frames, does not count.
  waited = gone ? waited + Math.min(time - lastTime, 1000) : 0;
  lastTime = time;
  if (waited > PATIENCE_MS) {
    hideNotice(WAITING);
    throw new Error("the browser has taken away its graphics context, and not given it back");
  }
  if (gone) showNotice(WAITING);
  return gone;
}
