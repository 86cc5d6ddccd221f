// @ts-check
import { showNotice, showProgress } from "./cover.js";

/** @typedef {{ path: string, size: number }} Listed */

/**
 * Fetches the files together, and shows how far they have come.
 * @param {Listed[]} files
 */
export function downloadAll(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let received = 0;
  /** @param {Listed} file */
  async function download({ path }) {
    const counter = new TransformStream({
      transform(chunk, output) {
        showProgress((received += chunk.length) / total);
        output.enqueue(chunk);
      },
    });
    try {
      const response = await fetch(path);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
    } catch (error) {
      throw new Error(`cannot load ${path}: ${/** @type {Error} */ (error).message}`);
    }
  }
  return Promise.all(files.map(download));
}

/**
 * Blocks, since the program is in the middle of drawing a glyph. Gives no bytes on failure.
 * @param {string} path
 */
export function downloadNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", path, false);
  // A blocking request can only be for text, and in this encoding each character is one byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  try {
    request.send();
  } catch {
    // The status is then 0.
  }
  if (request.status === 200) return Uint8Array.from(request.responseText, (c) => c.charCodeAt(0));
  showNotice(`Some text is missing, because ${path} could not be loaded.`);
  return new Uint8Array();
}

/** @param {BlobPart} bytes */
export async function inflate(bytes) {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
