// Morphs the app's HTML into the page. The callbacks run for each node, so they must not cross into Python.
import { Idiomorph } from "./idiomorph.esm.js";

// What was typed into a field is not in its markup, so a field is never taken for unchanged.
const FIELDS = "input, textarea";
const isUnchanged = (old, fresh) => old.isEqualNode(fresh) && !old.matches?.(FIELDS) && !old.querySelector?.(FIELDS);

// Most of a page seldom changes. A template marks such an element as a part: its first attribute is an id that
// begins with `part-`, and <!--/part--> follows it. While its markup stays the same, it is not parsed again.
const PART = /<(\w+) id="(part-[\w-]+)".*?<!--\/part-->/gs;
// The marks of a held control do not count as a change. Python takes them off when the hold ends.
const WAITS = ' aria-disabled="true" data-wait';
let partsShown = new Map();

// A template may leave a hidden element empty and mark it as asleep. It keeps what it last showed, with its layout.
const ASLEEP = "data-asleep";

let inertFrame;

// Pyodide converts a string one character at a time, so Python sends a page as UTF-16 bytes.
const asText = (page) => (typeof page === "string" ? page : new TextDecoder("utf-16le").decode(page));

function parse(html) {
  const parts = new Map();
  const kept = new Map();
  const innerHTML = html.replace(PART, (markup, tag, id) => {
    parts.set(id, markup.replaceAll(WAITS, ""));
    if (parts.get(id) !== partsShown.get(id)) return markup;
    kept.set(id, markup);
    return `<${tag} id="${id}"></${tag}><!--/part-->`;
  });
  // Given text, idiomorph would make a whole new document of it.
  return { next: Object.assign(document.createElement("div"), { innerHTML }), parts, kept };
}

function holdControls(part, markup) {
  const tags = markup.match(/ data-do="[^>]*/g);
  const controls = [part, ...part.querySelectorAll("[data-do]")].filter((each) => each.hasAttribute("data-do"));
  for (const control of controls.filter((_, place) => tags[place].includes(WAITS))) {
    control.setAttribute("aria-disabled", "true");
    control.toggleAttribute("data-wait", true);
  }
}

function morphChildren(old, next, kept = new Map()) {
  function beforeNodeMorphed(node, fresh) {
    if (kept.has(fresh.id)) {
      if (kept.get(fresh.id).includes(WAITS)) holdControls(node, kept.get(fresh.id));
      return false;
    }
    if (fresh.hasAttribute?.(ASLEEP)) {
      for (const name of ["hidden", ASLEEP]) node.toggleAttribute(name, true);
      return false;
    }
    return !isUnchanged(node, fresh);
  }

  // Making the page under a sheet inert restyles all of it and shows nothing, so the sheet is painted first.
  function beforeAttributeUpdated(name, element, change) {
    if (name !== "inert" || change !== "update") return true;
    inertFrame = requestAnimationFrame(() => (inertFrame = requestAnimationFrame(() => (element.inert = true))));
    return false;
  }

  const callbacks = { beforeNodeMorphed, beforeAttributeUpdated };
  Idiomorph.morph(old, [...next.childNodes], { morphStyle: "innerHTML", callbacks });
}

// Fills and lays out, still unseen, the hidden elements that the next page shows.
function layOutAhead(next) {
  for (const hidden of document.querySelectorAll("#app [id][hidden]")) {
    const shown = next.querySelector(`#${hidden.id}:not([hidden])`)?.cloneNode(true);
    if (!shown) continue;
    if (hidden.hasAttribute(ASLEEP)) {
      // The tap may never come, and then no hold would end.
      for (const control of shown.querySelectorAll("[data-wait]")) control.removeAttribute("data-wait");
      morphChildren(hidden, shown);
    }
    hidden.firstElementChild?.getBoundingClientRect();
  }
}

// Removing the focused element forces a layout of the half-morphed page. Before the morph, a blur costs nothing.
// It also takes the focus out of a panel about to be hidden, so that Python can move it on.
function blurIfLeaving(next) {
  const holder = document.activeElement?.closest("#app [id]");
  const stillShown = holder && next.querySelector(`#${CSS.escape(holder.id)}:not([hidden], [hidden] *)`);
  if (holder && !stillShown) document.activeElement.blur();
}

// The page that a tap may lead to, ready for `show`. It holds only until another page is shown.
export function prepare(page) {
  const parsed = parse(asText(page));
  layOutAhead(parsed.next);
  return parsed;
}

export function show(root, { next, parts, kept }) {
  partsShown = parts;
  cancelAnimationFrame(inertFrame);
  blurIfLeaving(next);
  morphChildren(root, next, kept);
}

export function into(root, page) {
  const html = asText(page);
  // At the start, boot.js has usually painted this very page.
  const isPainted = html === root.painted && !root.querySelector(`[data-held], ${FIELDS}`);
  delete root.painted;
  if (isPainted) partsShown = new Map(Array.from(html.matchAll(PART), ([markup, , id]) => [id, markup]));
  else show(root, parse(html));
}
