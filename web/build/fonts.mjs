// @ts-check
// Cuts a bundled font into the files that src/text/web_fonts.c reads. Each is the size of the whole
// font (32 bits, high byte first) and then a zlib stream:
//   NAME.start.bin   the font with zeros for the glyphs that are left out, then a flag for each
//                    block that says whether it is there
//   NAME.N.bin       piece N of the font
import { deflateSync } from "node:zlib";

const BLOCK = 64;
export const PIECE = 64 << 10;

/** @typedef {[first: number, end: number]} Range */
/** @typedef {{ all: Range, of: (glyph: number) => Range | undefined }} GlyphData */

/** @param {Buffer} font */
function readTables(font) {
  /** @type {Record<string, Range>} */
  const tables = {};
  for (let i = 0; i < font.readUInt16BE(4); i++) {
    const entry = 12 + 16 * i;
    const first = font.readUInt32BE(entry + 8);
    tables[font.toString("latin1", entry, entry + 4)] = [
      first,
      first + font.readUInt32BE(entry + 12),
    ];
  }
  return tables;
}

/**
 * The glyphs of the characters, by the subtable for all of Unicode.
 * @param {Buffer} font
 * @param {number} cmap
 * @param {Set<number>} characters
 */
function glyphsOf(font, cmap, characters) {
  const subtable = Array.from({ length: font.readUInt16BE(cmap + 2) })
    .map((_, i) => cmap + font.readUInt32BE(cmap + 8 + 8 * i))
    .find((at) => font.readUInt16BE(at) === 12);
  const glyphs = [];
  for (let i = 0; subtable && i < font.readUInt32BE(subtable + 12); i++) {
    const [first, last, glyph] = [16, 20, 24].map((at) =>
      font.readUInt32BE(subtable + at + 12 * i),
    );
    for (let code = first; code <= last; code++)
      if (characters.has(code)) glyphs.push(glyph + code - first);
  }
  return glyphs;
}

/**
 * @param {Buffer} font
 * @param {number} at
 * @returns {GlyphData} the items of a CFF INDEX that is not empty
 */
function readIndex(font, at) {
  const count = font.readUInt16BE(at);
  const width = font[at + 2];
  /** @param {number} i */
  const start = (i) => at + 2 + (count + 1) * width + font.readUIntBE(at + 3 + i * width, width);
  return { all: [start(0), start(count)], of: (i) => [start(i), start(i + 1)] };
}

/**
 * @param {Buffer} font
 * @param {number} cff
 */
function findCharstrings(font, cff) {
  const CHARSTRINGS = 17;
  const names = readIndex(font, cff + font[cff + 2]);
  let [at, end] = readIndex(font, names.all[1]).all;
  for (let operand = 0; at < end;) {
    const byte = font[at++];
    if (byte === CHARSTRINGS) return readIndex(font, cff + operand);
    if (byte === 28) ((operand = font.readInt16BE(at)), (at += 2));
    else if (byte === 29) ((operand = font.readInt32BE(at)), (at += 4));
    else if (byte === 30) while ((font[at++] & 15) !== 15);
    else if (byte >= 247) operand = (byte - 247) * 256 + font[at++] + 108;
    else if (byte === 12) at++;
  }
  throw new Error("a CFF font has no glyphs");
}

/**
 * @param {Buffer} font
 * @param {number} cblc
 * @param {Range} cbdt
 * @returns {GlyphData}
 */
function findPictures(font, cblc, cbdt) {
  const list = cblc + font.readUInt32BE(cblc + 8);
  /** @type {GlyphData["of"]} */
  function of(glyph) {
    for (let i = 0; i < font.readUInt32BE(cblc + 16); i++) {
      const [first, last] = [0, 2].map((at) => font.readUInt16BE(list + 8 * i + at));
      const index = list + font.readUInt32BE(list + 8 * i + 4);
      if (glyph < first || glyph > last || font.readUInt16BE(index) !== 1) continue;
      const base = cbdt[0] + font.readUInt32BE(index + 4);
      const entry = index + 8 + 4 * (glyph - first);
      return [base + font.readUInt32BE(entry), base + font.readUInt32BE(entry + 4)];
    }
  }
  return { all: [cbdt[0] + 4, cbdt[1]], of };
}

/**
 * @param {Buffer} font
 * @param {Buffer} content
 */
function pack(font, content) {
  const size = Buffer.alloc(4);
  size.writeUInt32BE(font.length);
  return Buffer.concat([size, deflateSync(content)]);
}

/**
 * @param {Buffer} font
 * @param {number} index
 */
export const packPiece = (font, index) =>
  pack(font, font.subarray(index * PIECE, (index + 1) * PIECE));

/**
 * A glyph that is left out here costs a later fetch, and nothing worse.
 * @param {Buffer} font
 * @param {Set<number>} characters
 */
export function packStart(font, characters) {
  const tables = readTables(font);
  /** @type {GlyphData} */
  const data = tables.CBDT
    ? findPictures(font, tables.CBLC[0], tables.CBDT)
    : tables["CFF "]
      ? findCharstrings(font, tables["CFF "][0])
      : { all: tables.glyf, of: () => undefined }; // icons, which programs ask for by name
  const wanted = tables.CBDT ? new Set([...characters].filter((code) => code > 0xff)) : characters;
  const glyphs = glyphsOf(font, tables.cmap[0], wanted);

  const present = Buffer.alloc(Math.ceil(font.length / BLOCK), 1);
  present.fill(0, Math.ceil(data.all[0] / BLOCK), Math.floor(data.all[1] / BLOCK));
  for (const range of [0, ...glyphs].map(data.of))
    if (range) present.fill(1, Math.floor(range[0] / BLOCK), Math.ceil(range[1] / BLOCK));

  const content = Buffer.concat([font, present]);
  present.forEach((flag, i) => flag || content.fill(0, i * BLOCK, (i + 1) * BLOCK));
  return { bytes: pack(font, content), hasEmoji: Boolean(tables.CBDT && glyphs.length) };
}
