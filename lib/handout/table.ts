import { type Figure, label, path, rect } from "../figure/shapes.ts";
import { TEXT_SIZE } from "./page.ts";

/** What a cell of a table shows: something given, or an answer that only the key has. */
export type Entry = string | number | { readonly answer: string | number };

const ROW_HEIGHT = 28;

/** A ruled table with columns of the given widths. */
export function table(
  rows: readonly (readonly Entry[])[],
  widths: readonly number[],
  filled: boolean,
): Figure {
  const left = (col: number): number => widths.slice(0, col).reduce((a, b) => a + b, 0);
  const shapes = rows.flatMap((entries, row) =>
    entries.flatMap((entry, col) => {
      const box = { x: left(col), y: row * ROW_HEIGHT, width: widths[col]!, height: ROW_HEIGHT };
      const centre = [box.x + box.width / 2, box.y + ROW_HEIGHT / 2] as const;
      return [
        path(rect(box), { stroke: "outline" }),
        typeof entry === "object"
          ? label(filled ? entry.answer : "", centre, { size: 17, bold: true })
          : label(entry, centre, { size: TEXT_SIZE }),
      ];
    })
  );
  return { width: left(widths.length), height: rows.length * ROW_HEIGHT, shapes, alt: "" };
}
