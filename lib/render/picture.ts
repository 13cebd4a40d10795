import { Buffer } from "node:buffer";
import { extname } from "node:path";
import { pad } from "../figure/layout.ts";
import type { Figure } from "../figure/shapes.ts";
import type { ThemeName } from "../figure/theme.ts";
import { oneOf, wholeNumber } from "../grid/input_error.ts";
import { toPdf, toPng, toSvg } from "./canvas.ts";
import { checkWritable, writeWhole } from "./files.ts";
import { escapeMarkup } from "./markup.ts";

/** A figure that shows itself as a cell's last expression, and can be saved. */
export interface Picture {
  /** What the picture shows, for a reader who cannot see it. */
  readonly alt: string;
  /** The natural size in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /**
   * Writes the picture to a file, whole or not at all, and returns the path. The extension picks
   * the format: `.png`, `.svg` or `.pdf`. A PNG is twice the natural width unless `width` is given.
   */
  save(path: string, options?: { width?: number }): string;
}

/** The empty border around every picture. */
export const MARGIN = 16;

/** The one implementation of {@link Picture}. Its figure and theme are not public. */
export class SkiaPicture implements Picture {
  /** The figure with its margin, as it is rendered. */
  readonly framed: Figure;
  readonly alt: string;
  readonly width: number;
  readonly height: number;

  constructor(readonly figure: Figure, readonly theme: ThemeName, margin: number = MARGIN) {
    const padded = pad(figure, margin);
    this.alt = figure.alt;
    this.width = Math.ceil(padded.width);
    this.height = Math.ceil(padded.height);
    this.framed = { ...padded, width: this.width, height: this.height };
  }

  save(path: string, { width = 2 * this.width }: { width?: number } = {}): string {
    const format = oneOf("the file's extension", extname(String(path)).toLowerCase(), [
      ".png",
      ".svg",
      ".pdf",
    ]);
    wholeNumber("the width", width, [16, 8192]);
    const { framed, theme } = this;
    checkWritable(path);
    if (format === ".png") writeWhole(path, toPng(framed, theme, width));
    else writeWhole(path, format === ".svg" ? toSvg(framed, theme) : toPdf([framed], theme));
    return path;
  }

  /**
   * Jupyter's MIME bundle. The PNG has twice the pixels for sharp screens, and the kernel cannot
   * send its intended size along, so front ends get an `<img>` that carries size and alt text.
   */
  [Symbol.for("Jupyter.display")](): Record<string, string> {
    const png = Buffer.from(toPng(this.framed, this.theme, 2 * this.width)).toString("base64");
    const attributes = `alt="${escapeMarkup(this.alt)}" width="${this.width}"`;
    return {
      "text/html": `<img ${attributes} src="data:image/png;base64,${png}">`,
      "image/png": png,
      "text/plain": this.alt,
    };
  }

  [Symbol.for("Deno.customInspect")](): string {
    return `Picture(${this.alt})`;
  }
}
