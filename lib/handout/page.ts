// Flows blocks onto pages. Blocks are in CSS pixels and pages in points, both at their true size.
import { column, pad } from "../figure/layout.ts";
import { type Figure, label, path, place, rect } from "../figure/shapes.ts";
import { wrap } from "../figure/text.ts";

/** A size of paper. */
export type Paper = "a4" | "letter";

/** The sizes of paper. */
export const PAPERS: readonly Paper[] = ["a4", "letter"];

const POINTS: Record<Paper, readonly [width: number, height: number]> = {
  a4: [595, 842],
  letter: [612, 792],
};
const POINTS_PER_PIXEL = 0.75, TOP = 48, BOTTOM = 68, FOOTER = 50;

/** The least and the most space between blocks. */
const GAP = { least: 14, most: 40 };

/** One millimetre. */
export const MM = 96 / 25.4;

/** The width of what is printed, on either paper. */
export const WIDTH = 684;

/** The width of each of two blocks that stand side by side. */
export const HALF_WIDTH = 330;

/** The size of running text: about 11 points. */
export const TEXT_SIZE = 14.5;

/** Running text, set flush left. */
export function prose(
  text: string,
  { width = WIDTH, size = TEXT_SIZE, bold = false } = {},
): Figure {
  const style = { size, bold, align: "left" } as const, leading = Math.round(size * 1.36);
  const lines = wrap(text, width, style);
  const shapes = lines.map((line, i) => label(line, [0, (i + 0.5) * leading], style));
  return { width, height: lines.length * leading, shapes, alt: text };
}

/** Figures from top to bottom, flush left. */
export function stack(figures: readonly Figure[], gap: number = 8): Figure {
  return column(figures, { gap, align: "start" });
}

/** A figure in a box, which adds 24 to its width. */
export function framed(figure: Figure): Figure {
  const inside = pad(figure, 12, 8);
  const frame = path(rect({ x: 0, y: 0, ...inside }), { stroke: "outline", width: 1.2 });
  return { ...inside, shapes: [frame, ...inside.shapes] };
}

/** Whole pages that hold the blocks in order, each with `footer` and its page number. */
export function paginate(blocks: readonly Figure[], paper: Paper, footer: string): Figure[] {
  const [width, height] = POINTS[paper], bottom = height / POINTS_PER_PIXEL;
  const spare = (page: Figure[]): number => bottom - TOP - BOTTOM - stack(page, GAP.least).height;
  const pages: Figure[][] = [];
  for (const block of blocks) {
    const last = pages.at(-1);
    if (last && spare([...last, block]) >= 0) last.push(block);
    else pages.push([block]);
  }
  return pages.map((page, index) => {
    const body = stack(page, Math.min(GAP.most, GAP.least + spare(page) / page.length));
    const shapes = [
      place(body, [0, TOP]),
      label(footer, [0, bottom - FOOTER], { size: 11, align: "left" }),
      label(`${index + 1} / ${pages.length}`, [WIDTH, bottom - FOOTER], {
        size: 11,
        align: "right",
      }),
    ];
    const left = (width - WIDTH * POINTS_PER_PIXEL) / 2;
    const printed = place({ ...body, shapes }, [left, 0], POINTS_PER_PIXEL);
    return { width, height, shapes: [printed], alt: body.alt };
  });
}

/** A page's title, with a remark at the right. */
export function heading(title: string, remark: string): Figure {
  const shapes = [
    label(title, [0, 14], { size: 24, bold: true, align: "left" }),
    label(remark, [WIDTH, 17], { size: TEXT_SIZE, align: "right" }),
  ];
  return { width: WIDTH, height: 30, shapes, alt: `${title}. ${remark}.` };
}
