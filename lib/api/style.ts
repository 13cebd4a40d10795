import { titled } from "../figure/layout.ts";
import type { Figure } from "../figure/shapes.ts";
import { missingCharacters } from "../figure/text.ts";
import { THEME_NAMES, type ThemeName } from "../figure/theme.ts";
import { type Lang, LANGS, WORDS, type Words } from "../figure/words/mod.ts";
import { InputError, oneOf, wholeNumber } from "../grid/input_error.ts";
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
  /** A heading above the picture, shown as typed. Characters that the font lacks get a warning. */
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

/** The title that the options ask for, if they do. Warns of characters that the font lacks. */
export function titleOf(options: DrawOptions, maxLength: number = 1000): string | undefined {
  if (!options.title) return;
  // macOS can hand over Korean as separate letters, which the font has only as syllables.
  const title = String(options.title).toWellFormed().normalize()
    .replaceAll("\r\n", "\n").replace(/(?!\n)[\p{Cc}\ufffe\uffff]/gu, " ");
  const { length } = [...title];
  if (length > maxLength) {
    throw new InputError(`the title must be at most ${maxLength} characters long, got ${length}`);
  }
  const missing = missingCharacters(title.replaceAll("\n", "")).map((character) =>
    `${character} (U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")})`
  );
  if (missing.length > 0) {
    console.warn(
      "%s",
      `foldtile: warning: the title has characters that the font lacks: ${missing.join(", ")}. ` +
        "They come from another font if this machine has one, and are boxes or blanks if not.",
    );
  }
  return title;
}

/** Makes a figure in the language that the options ask for, and turns it into a picture. */
export function picture(options: DrawOptions, make: (words: Words) => Figure): Picture {
  const { theme, lang } = resolveStyle(options), title = titleOf(options);
  const figure = make(WORDS[lang]);
  return new SkiaPicture(title ? titled(figure, title) : figure, theme);
}
