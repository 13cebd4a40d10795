import { titled } from "../figure/layout.ts";
import type { Figure } from "../figure/shapes.ts";
import { THEME_NAMES, type ThemeName } from "../figure/theme.ts";
import { type Lang, LANGS, WORDS, type Words } from "../figure/words/mod.ts";
import { oneOf, wholeNumber } from "../grid/input_error.ts";
import { type Picture, SkiaPicture } from "../render/picture.ts";

/** The look and language of pictures. */
export interface Style {
  /** `light` by default. */
  readonly theme?: ThemeName;
  /** `en` by default. */
  readonly lang?: Lang;
}

/** What every drawing function takes. */
export interface DrawOptions extends Style {
  /** A heading above the picture, shown as typed. */
  readonly title?: string;
}

/** What functions that draw a sheet or a floor take. */
export interface BoardOptions extends DrawOptions {
  /** The length of the board's longer side in pixels, from 64 to 4096. Text keeps its size. */
  readonly size?: number;
}

let defaults: Required<Style> = { theme: "light", lang: "en" };

/** A style with its gaps filled from the defaults. */
export function resolveStyle({ theme, lang }: Style = {}): Required<Style> {
  return {
    theme: oneOf("the theme", theme ?? defaults.theme, THEME_NAMES),
    lang: oneOf("the language", lang ?? defaults.lang, LANGS),
  };
}

/**
 * Sets the theme and language of all later pictures and messages that do not name their own.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { drawCorners, setStyle } from "foldtile";
 *
 * setStyle({ lang: "ko" });
 * assert.match(drawCorners().alt, /모서리/);
 * ```
 */
export function setStyle(style: Style): void {
  defaults = resolveStyle(style);
}

/** The board size that the options ask for, if they do. */
export function sizeOf({ size }: BoardOptions): number | undefined {
  return size === undefined ? undefined : wholeNumber("size", size, [64, 4096]);
}

/** Makes a figure in the language that the options ask for, and turns it into a picture. */
export function picture(options: DrawOptions, make: (words: Words) => Figure): Picture {
  const { theme, lang } = resolveStyle(options), figure = make(WORDS[lang]);
  return new SkiaPicture(options.title ? titled(figure, String(options.title)) : figure, theme);
}
