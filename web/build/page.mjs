// @ts-check
// Fills a folder with a linked program's page. cmake/WebPage.cmake gives the arguments.
import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { deflateSync } from "node:zlib";
import { PIECE, packPiece, packStart } from "./fonts.mjs";
import { escapeHtml, fillTemplate } from "./template.mjs";

const DEFAULT_FONT = "Mplus1-Regular.otf";

const names = ["script", "title-file", "assets", "fonts", "licences", "output", "pieces"];
const { values, positionals: objects } = parseArgs({
  options: Object.fromEntries(names.map((name) => [name, { type: "string" }])),
  allowPositionals: true,
});
const options = /** @type {Record<string, string>} */ (values);

/**
 * The files in a folder and below it, without hidden ones.
 * @param {string} folder
 * @param {string} name
 * @returns {{ path: string, bytes: Buffer }[]}
 */
function readFolder(folder, name) {
  return fs
    .readdirSync(folder)
    .filter((entry) => !entry.startsWith("."))
    .sort()
    .flatMap((entry) => {
      const [source, path] = [join(folder, entry), `${name}/${entry}`];
      return fs.statSync(source).isDirectory()
        ? readFolder(source, path)
        : [{ path, bytes: fs.readFileSync(source) }];
    });
}

/**
 * @param {string} path
 * @param {Buffer | string} content
 */
function write(path, content) {
  fs.writeFileSync(join(options.output, path), content);
  return { path, size: Buffer.byteLength(content) };
}

/**
 * Printable ASCII, and whatever else reads as UTF-8 in the files.
 * @param {Buffer[]} files
 */
function charactersIn(files) {
  const characters = new Set(Array.from({ length: 95 }, (_, i) => 32 + i));
  for (const file of files)
    for (const [character] of file.toString().matchAll(/[^\0-\x7f\ufffd]/gu))
      characters.add(character.codePointAt(0) ?? 0);
  return characters;
}

/**
 * @param {string} name
 * @param {Buffer} font
 */
function writePieces(name, font) {
  const changed = fs.statSync(join(options.fonts, name)).mtimeMs;
  for (let i = 0; i * PIECE < font.length; i++) {
    const path = join(options.pieces, `${name}.${i}.bin`);
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (!old?.size || old.mtimeMs < changed) fs.writeFileSync(path, packPiece(font, i));
  }
}

/**
 * Gives the files that the program is sure to need.
 * @param {Set<number>} characters
 */
function writeFonts(characters) {
  const fonts = fs.readdirSync(options.fonts).filter((name) => /\.[ot]tf$/.test(name));
  return fonts.flatMap((name) => {
    const font = fs.readFileSync(join(options.fonts, name));
    writePieces(name, font);
    const { bytes, hasEmoji } = packStart(font, characters);
    const file = write(`fonts/${name}.start.bin`, bytes);
    return hasEmoji || name === DEFAULT_FONT ? [file] : [];
  });
}

/**
 * @param {string} from
 * @param {RegExp} pattern
 * @param {string} to
 */
function copyMatching(from, pattern, to) {
  for (const name of fs.readdirSync(from))
    if (pattern.test(name)) write(join(to, name), fs.readFileSync(join(from, name)));
}

if (options.assets && !fs.statSync(options.assets, { throwIfNoEntry: false })?.isDirectory()) {
  console.error(`koma_web_page: ASSETS is "${options.assets}", which is not a folder`);
  process.exit(1);
}
for (const folder of [
  options.pieces,
  ...["fonts", "koma", "licenses"].map((name) => join(options.output, name)),
])
  fs.mkdirSync(folder, { recursive: true });

const assets = options.assets ? readFolder(options.assets, basename(resolve(options.assets))) : [];
const contents = assets.map((asset) => asset.bytes);

/** @type {import("../page/main.js").Manifest} */
const manifest = {
  wasm: write("program.wasm", fs.readFileSync(options.script.replace(/\.\w+$/, ".wasm"))),
  archive: write("assets.bin", deflateSync(Buffer.concat(contents))),
  assets: assets.map(({ path, bytes }) => ({ path, size: bytes.length })),
  fonts: writeFonts(
    charactersIn([...objects.map((path) => fs.readFileSync(path)), ...contents.filter(isUtf8)]),
  ),
  pieces:
    relative(options.output, options.pieces).split(sep).map(encodeURIComponent).join("/") || ".",
};

write("program.js", fs.readFileSync(options.script));
copyMatching(join(import.meta.dirname, "../page"), /\.js$/, "koma");
copyMatching(options.licences, /LICENSE/, "licenses");
copyMatching(options.fonts, /LICENSE/, "licenses");
write(
  "index.html",
  fillTemplate(new URL("../page/index.html", import.meta.url), {
    title: escapeHtml(fs.readFileSync(options["title-file"], "utf8")),
    manifest: JSON.stringify(manifest).replaceAll("<", "\\u003c"),
  }),
);
