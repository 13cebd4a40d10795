// Loads the bundled font, IBM Plex Sans KR. Without it Skia draws boxes for Korean, silently.
// After `deno pack` or `deno install -g`, a package's files resolve only if something in it is
// imported statically; hence the metadata.
import metadata from "@fontsource/ibm-plex-sans-kr/metadata.json" with { type: "json" };
import { fileURLToPath } from "node:url";
import { FontLibrary } from "skia-canvas";
import { FONT_FAMILIES } from "../figure/text.ts";

/** One of the two halves that the font comes in. */
export type Subset = keyof typeof FONT_FAMILIES;

/** The path of one file of the font. */
export function fontFile(subset: Subset, weight: 400 | 600): string {
  const name = `${metadata.id}-${subset}-${weight}-normal.woff2`;
  return fileURLToPath(import.meta.resolve(`@fontsource/ibm-plex-sans-kr/files/${name}`));
}

const loaded = new Set<Subset>();

/** Makes one half of the font known to Skia. */
export function loadFont(subset: Subset): void {
  if (loaded.has(subset)) return;
  FontLibrary.use(FONT_FAMILIES[subset], [fontFile(subset, 400), fontFile(subset, 600)]);
  loaded.add(subset);
}
