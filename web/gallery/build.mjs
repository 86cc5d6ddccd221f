// @ts-check
// Writes NAME.html for each example, with the running program beside its source.
// Usage: build.mjs OUTPUT_FOLDER EXAMPLE.c...
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { escapeHtml, fillTemplate } from "../build/template.mjs";

const FIRST_SHOWN = "tornado";
const TOKEN =
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)|(?<text>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|(?<koma>(?:km_|Km|KM_)\w+)|\w+|[^]/gu;

/** @param {string} source */
function highlight(source) {
  return Array.from(source.matchAll(TOKEN), (token) => {
    const kind = Object.entries(token.groups ?? {}).find(([, text]) => text)?.[0];
    return kind ? `<span class="${kind}">${escapeHtml(token[0])}</span>` : escapeHtml(token[0]);
  }).join("");
}

const [output, ...sources] = process.argv.slice(2);
const names = sources.map((source) => basename(source, ".c"));
mkdirSync(output, { recursive: true });
names.forEach((name, i) => {
  const links = names.map(
    (other) =>
      `<a href="${other}.html"${other === name ? ' aria-current="page"' : ""}>${other}</a>`,
  );
  const source = highlight(readFileSync(sources[i], "utf8"));
  const page = fillTemplate(new URL("page.html", import.meta.url), {
    name,
    source,
    links: links.join(""),
  });
  writeFileSync(join(output, `${name}.html`), page);
});
copyFileSync(join(output, `${FIRST_SHOWN}.html`), join(output, "index.html"));
