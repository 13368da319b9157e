// Morphs the app's HTML into the page. The callback runs for each node, so it must not cross into Python.
import { Idiomorph } from "./idiomorph.esm.js";

// What was typed into a field is not in its markup, so a field is never taken for unchanged.
const FIELDS = "input, textarea";
const isUnchanged = (old, fresh) => old.isEqualNode(fresh) && !old.matches?.(FIELDS) && !old.querySelector?.(FIELDS);

// The icons are over a quarter of a page and hardly ever change, so they are not parsed again.
const SPRITE = /<svg id="sprite".*?<\/svg>/s;
let spriteShown;

export function into(root, html) {
  const sprite = html.match(SPRITE)?.[0];
  const keepsSprite = sprite && sprite === spriteShown;
  spriteShown = sprite;
  const isKept = (old, fresh) => (keepsSprite && old.id === "sprite") || isUnchanged(old, fresh);
  const callbacks = { beforeNodeMorphed: (old, fresh) => !isKept(old, fresh) };
  const page = keepsSprite ? html.replace(sprite, '<svg id="sprite"></svg>') : html;
  Idiomorph.morph(root, page, { morphStyle: "innerHTML", callbacks });
}
