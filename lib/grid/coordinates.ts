// The one place that converts between the judge's (x, y) and the code's { row, col }.
import type { Cell } from "./grid.ts";

/** A cell as the judge names it: (1, 1) is the bottom left, x goes right and y goes up. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * The cell at the judge's (x, y), on a floor that is `height` cells high.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toCell } from "foldtile";
 *
 * assert.deepEqual(toCell({ x: 1, y: 1 }, 4), { row: 3, col: 0 });
 * ```
 */
export function toCell({ x, y }: Point, height: number): Cell {
  return { row: height - y, col: x - 1 };
}

/**
 * The judge's (x, y) for a cell, on a floor that is `height` cells high.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toPoint } from "foldtile";
 *
 * assert.deepEqual(toPoint({ row: 3, col: 0 }, 4), { x: 1, y: 1 });
 * ```
 */
export function toPoint({ row, col }: Cell, height: number): Point {
  return { x: col + 1, y: height - row };
}
