// @ts-check
// A plain file server on 127.0.0.1 that counts what it sends. Like itch.io, it sends no special
// header and compresses only pages, scripts and WebAssembly.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const COMPRESSED = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };

/** @param {string} folder */
export async function serve(folder) {
  const site = {
    url: "",
    /** @type {{ path: string, size: number }[]} */
    sent: [],
    /** @type {RegExp | undefined} paths that are answered with 404 */
    missing: undefined,
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const path = join("/", decodeURIComponent(new URL(request.url ?? "/", site.url).pathname));
    const file = site.missing?.test(path)
      ? null
      : await readFile(join(folder, path)).catch(() => null);
    if (!file) return void response.writeHead(404).end();
    const type = COMPRESSED[extname(path)];
    const body = type ? gzipSync(file) : file;
    site.sent.push({ path, size: body.length });
    response
      .writeHead(200, type ? { "Content-Type": type, "Content-Encoding": "gzip" } : {})
      .end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  return site;
}
