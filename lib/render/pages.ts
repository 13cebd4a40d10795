import { extname } from "node:path";
import { Canvas, Path2D } from "skia-canvas";
import { grid, scaled } from "../figure/layout.ts";
import { paint } from "../figure/painter.ts";
import { type Figure, path, rect } from "../figure/shapes.ts";
import type { ThemeName } from "../figure/theme.ts";
import { oneOf } from "../grid/input_error.ts";
import { writeWhole } from "./files.ts";
import { loadFont } from "./fonts.ts";
import { type Picture, SkiaPicture } from "./picture.ts";

/** Several pages. As a cell's last expression they show themselves side by side. */
export interface Pages {
  /** Each page as a picture. */
  readonly pages: readonly Picture[];
  /** Writes the pages to a `.pdf`, whole or not at all, and returns the path. */
  save(path: string): string;
}

/** Figures as the pages of a PDF. One unit of a figure is one point. */
export function toPdf(figures: readonly Figure[], theme: ThemeName): Uint8Array {
  loadFont("latin");
  loadFont("korean");
  const canvas = new Canvas(1, 1, { gpu: false });
  for (const figure of figures) {
    paint(figure, { context: canvas.newPage(figure.width, figure.height), Path2D }, theme);
  }
  return canvas.toBufferSync("pdf");
}

/** The one implementation of {@link Pages}. Each figure is a whole page, margins included. */
export class SkiaPages implements Pages {
  readonly pages: readonly Picture[];

  constructor(readonly figures: readonly Figure[], readonly theme: ThemeName) {
    this.pages = figures.map((figure) => new SkiaPicture(figure, theme, 0));
  }

  save(path: string): string {
    oneOf("the file's extension", extname(String(path)).toLowerCase(), [".pdf"]);
    writeWhole(path, toPdf(this.figures, this.theme));
    return path;
  }

  /** Shows the first six pages. */
  [Symbol.for("Jupyter.display")](): unknown {
    const small = this.figures.slice(0, 6).map((page) => {
      const edge = path(rect({ x: 0, y: 0, ...page }), { stroke: "faint", width: 2 });
      return scaled({ ...page, shapes: [...page.shapes, edge] }, 420 / page.width);
    });
    const preview = new SkiaPicture(grid(small, 2, 16), this.theme);
    return Reflect.get(preview, Symbol.for("Jupyter.display")).call(preview);
  }
}
