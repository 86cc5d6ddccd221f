// @ts-check
// Input methods work only in a text field, so an invisible one follows the program's caret.
// Plain keys never get as far as it: SDL takes those.
import { element } from "./cover.js";

const field = /** @type {HTMLInputElement} */ (element("typing"));
/** @type {{ committed?: string, composed?: string }} */
const news = {};

function commit() {
  if (field.value) news.committed = (news.committed ?? "") + field.value;
  field.value = "";
}

field.addEventListener("compositionupdate", (event) => (news.composed = event.data));
field.addEventListener("compositionend", () => ((news.composed = ""), commit()));
field.addEventListener(
  "input",
  (event) => /** @type {InputEvent} */ (event).isComposing || commit(),
);
field.addEventListener("keydown", (event) => {
  const TAKEN_BY_INPUT_METHOD = 229;
  if (event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD) event.stopPropagation();
});

/** @type {(wanted: boolean, x: number, y: number, h: number) => void} */
export function acceptText(wanted, x, y, h) {
  const focused = document.activeElement === field;
  if (!wanted) return void (focused && field.blur());
  Object.assign(field.style, { left: `${x}px`, top: `${y}px`, height: `${h}px` });
  if (!focused && document.hasFocus()) field.focus({ preventScroll: true });
}

/** @param {boolean} committed */
export function takeText(committed) {
  const kind = committed ? "committed" : "composed";
  const text = news[kind];
  news[kind] = undefined;
  return text;
}
