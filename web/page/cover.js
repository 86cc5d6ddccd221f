// @ts-check
// What the page itself shows the player. The body's data-state is loading, running, ended or failed.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const { dataset } = document.body;
dataset.state = "loading";
element("restart").onclick = () => location.reload();
element("notice").onclick = () => (element("notice").hidden = true);

export const isOver = () => dataset.state === "ended" || dataset.state === "failed";

/** @param {number} fraction */
export const showProgress = (fraction) => element("progress").setAttribute("value", `${fraction}`);

export function showProgram() {
  if (dataset.state !== "loading") return;
  dataset.state = "running";
  element("cover").hidden = true;
}

/**
 * The first reason stays, as any later one only follows from it.
 * @param {"ended" | "failed"} state
 * @param {string} message
 */
export function showEnd(state, message) {
  if (isOver()) return;
  dataset.state = state;
  element("message").textContent = message;
  element("progress").hidden = true;
  element("cover").hidden = element("restart").hidden = false;
}

/**
 * For trouble that the program outlives.
 * @param {string} message
 */
export function showNotice(message) {
  if (element("notice").textContent !== message) element("notice").textContent = message;
  element("notice").hidden = false;
}

/** @param {string} message */
export function hideNotice(message) {
  if (element("notice").textContent === message) element("notice").hidden = true;
}
