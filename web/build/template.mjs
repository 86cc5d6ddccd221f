// @ts-check
import { readFileSync } from "node:fs";

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`);

/**
 * The file with each {{name}} replaced by that piece of HTML.
 * @param {URL} file
 * @param {Record<string, string>} html
 */
export const fillTemplate = (file, html) =>
  readFileSync(file, "utf8").replace(/{{(\w+)}}/g, (_, name) => html[name]);
