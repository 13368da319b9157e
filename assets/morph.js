// Morphs the app's HTML into the page. The callback runs for each node, so it must not cross into Python.
import { Idiomorph } from "./idiomorph.esm.js";

// What was typed into a field is not in its markup, so a field is never taken for unchanged.
const FIELDS = "input, textarea";
const isUnchanged = (old, fresh) => old.isEqualNode(fresh) && !old.matches?.(FIELDS) && !old.querySelector?.(FIELDS);

export function into(root, html) {
  const callbacks = { beforeNodeMorphed: (old, fresh) => !isUnchanged(old, fresh) };
  Idiomorph.morph(root, html, { morphStyle: "innerHTML", callbacks });
}
