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
const parse = (page) => Object.assign(document.createElement("div"), { innerHTML: page });

// Pyodide converts a string one character at a time, so Python sends a page as UTF-16 bytes.
const asText = (page) => (typeof page === "string" ? page : new TextDecoder("utf-16le").decode(page));

// A template leaves a hidden element empty and marks it `data-asleep`. It keeps what it last showed, with its layout.
const ASLEEP = "data-asleep";

function mayMorph(old, next) {
  if (!next.hasAttribute?.(ASLEEP)) return !isUnchanged(old, next);
  for (const name of ["hidden", ASLEEP]) old.toggleAttribute(name, true);
  return false;
}

// Fills and lays out, still unseen, the hidden elements that the next page shows.
function layOutAhead(next) {
  for (const hidden of document.querySelectorAll("#app [id][hidden]")) {
    const shown = next.querySelector(`#${hidden.id}:not([hidden])`)?.cloneNode(true);
    if (!shown) continue;
    if (hidden.hasAttribute(ASLEEP)) {
      // No hold has begun that would end their wait.
      for (const control of shown.querySelectorAll("[data-wait]")) control.removeAttribute("data-wait");
      morphChildren(hidden, shown, { beforeNodeMorphed: mayMorph });
    }
    hidden.firstElementChild?.getBoundingClientRect();
  }
}

// Making the page under a sheet inert restyles all of it and shows nothing, so the sheet is painted first.
let inertFrame;

function mayUpdate(name, element, change) {
  if (name !== "inert" || change !== "update") return true;
  inertFrame = requestAnimationFrame(() => (inertFrame = requestAnimationFrame(() => (element.inert = true))));
  return false;
}

// Removing the focused element forces a layout of the half-morphed page. Before the morph, a blur costs nothing.
function blurIfLeaving(root, next, kept) {
  const { activeElement } = document;
  const holder = activeElement?.closest("[id]");
  if (!holder || holder === root || !root.contains(holder) || kept.has(holder.closest("[id^=part-]")?.id)) return;
  if (!next.querySelector(`#${CSS.escape(holder.id)}`)) activeElement.blur();
}

function morphChildren(old, next, callbacks) {
  Idiomorph.morph(old, [...next.childNodes], { morphStyle: "innerHTML", callbacks });
}

export function prepare(given) {
  const html = asText(given);
  const next = withoutKeptParts(html);
  const parsed = parse(next.page);
  prepared.set(html, { ...next, parsed });
  layOutAhead(parsed);
}

export function into(root, given) {
  const html = asText(given);
  const { page, parts, kept, parsed } = prepared.get(html) ?? withoutKeptParts(html);
  prepared.clear();
  partsShown = parts;
  // At the start, boot.js has usually painted this very page.
  const { painted } = root;
  delete root.painted;
  if (html === painted && !root.querySelector(`[data-held], ${FIELDS}`)) return;
  cancelAnimationFrame(inertFrame);
  const next = parsed ?? parse(page);
  blurIfLeaving(root, next, kept);
  morphChildren(root, next, {
    beforeNodeMorphed: (old, fresh) => !kept.has(fresh.id) && mayMorph(old, fresh),
    beforeAttributeUpdated: mayUpdate,
  });
}
