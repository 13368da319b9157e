// Morphs the app's HTML into the page. The callback runs for each node, so it must not cross into Python.
import { Idiomorph } from "./idiomorph.esm.js";

// What was typed into a field is not in its markup, so a field is never taken for unchanged.
const FIELDS = "input, textarea";
const isUnchanged = (old, fresh) => old.isEqualNode(fresh) && !old.matches?.(FIELDS) && !old.querySelector?.(FIELDS);

// Most of a page seldom changes. A template marks such an element as a part: its first attribute is an id that
// begins with `part-`, and <!--/part--> follows it. While its markup stays the same, it is not parsed again.
const PART = /<(\w+) id="(part-[\w-]+)".*?<!--\/part-->/gs;
let partsShown = new Map();

// Pages that the next tap may lead to, parsed in advance. They hold only as long as the parts shown do.
const prepared = new Map();

function withoutKeptParts(html) {
  const parts = new Map();
  const kept = new Set();
  const page = html.replace(PART, (markup, tag, id) => {
    // The end of the hold changes the page, and so makes this markup untrue.
    if (!markup.includes(" data-wait")) parts.set(id, markup);
    if (markup !== partsShown.get(id)) return markup;
    kept.add(id);
    return `<${tag} id="${id}"></${tag}><!--/part-->`;
  });
  return { page, parts, kept };
}

// Given text, idiomorph would make a whole new document of it.
const parse = (page) => [...Object.assign(document.createElement("div"), { innerHTML: page }).childNodes];

export function prepare(html) {
  const next = withoutKeptParts(html);
  prepared.set(html, { ...next, nodes: parse(next.page) });
}

export function into(root, html) {
  const { page, parts, kept, nodes } = prepared.get(html) ?? withoutKeptParts(html);
  prepared.clear();
  partsShown = parts;
  // At the start, boot.js has usually painted this very page.
  const { painted } = root;
  delete root.painted;
  if (html === painted && !root.querySelector(`[data-held], ${FIELDS}`)) return;
  const callbacks = { beforeNodeMorphed: (old, next) => !kept.has(next.id) && !isUnchanged(old, next) };
  Idiomorph.morph(root, nodes ?? parse(page), { morphStyle: "innerHTML", callbacks });
}
