// @ts-check
// What SDL's handling of a browser's input leaves to the page.

/**
 * @typedef {object} Sdl
 * @property {AudioContext} [audioContext]
 * @property {(event: PointerEvent) => void} [eventHandlerPointerGeneric]
 */

/**
 * Call it before the program starts, so that these listeners come before SDL's.
 * @param {HTMLCanvasElement} canvas
 * @param {() => Sdl | undefined} sdl
 */
export function prepareInput(canvas, sdl) {
  /**
   * @param {string} types
   * @param {(event: any) => void} listener
   */
  const listen = (types, listener) =>
    types.split(" ").forEach((type) => addEventListener(type, listener, true));

  // Safari starts sound only from within a gesture's own event.
  listen("pointerdown pointerup keydown touchend", () => {
    const sound = sdl()?.audioContext;
    if (sound?.state === "suspended") sound.resume();
  });

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    focus(); // in a frame, keys would otherwise go on to the page around it
    canvas.setPointerCapture(event.pointerId);
  });

  // Browsers repeat a pen as a mouse or a finger, and give one of its several reports for each frame.
  let penInUse = false;
  listen("pointerover pointerdown pointermove", (/** @type {PointerEvent} */ event) => {
    penInUse = event.pointerType === "pen";
    if (!penInUse || event.type !== "pointermove") return;
    for (const report of event.getCoalescedEvents?.().slice(0, -1) ?? [])
      sdl()?.eventHandlerPointerGeneric?.(report);
  });
  listen(
    "mouseenter mouseleave mousemove mousedown mouseup touchstart touchmove touchend",
    (event) => {
      if (penInUse) event.stopImmediatePropagation();
    },
  );

  // SDL would keep reloading and the developer's tools from the browser.
  listen("keydown", (/** @type {KeyboardEvent} */ event) => {
    if (event.code === "F12" || (event.code === "KeyR" && (event.ctrlKey || event.metaKey)))
      event.stopImmediatePropagation();
  });
}
