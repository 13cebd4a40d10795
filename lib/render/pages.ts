import { extname } from "node:path";
import { grid, scaled } from "../figure/layout.ts";
import { type Figure, path, rect } from "../figure/shapes.ts";
import type { ThemeName } from "../figure/theme.ts";
import { oneOf } from "../grid/input_error.ts";
import { toPdf } from "./canvas.ts";
import { checkWritable, writeWhole } from "./files.ts";
import { type Picture, SkiaPicture } from "./picture.ts";

export { toPdf };

/** Several pages. As a cell's last expression they show themselves side by side. */
export interface Pages {
  /** Each page as a picture. */
  readonly pages: readonly Picture[];
  /** Writes the pages to a `.pdf`, whole or not at all, and returns the path. */
  save(path: string): string;
}

/** The one implementation of {@link Pages}. Each figure is a whole page, margins included. */
export class SkiaPages implements Pages {
  readonly pages: readonly Picture[];

  constructor(readonly figures: readonly Figure[], readonly theme: ThemeName) {
    this.pages = figures.map((figure) => new SkiaPicture(figure, theme, 0));
  }

  save(path: string): string {
    oneOf("the file's extension", extname(String(path)).toLowerCase(), [".pdf"]);
    checkWritable(path);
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
