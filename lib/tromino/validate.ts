import { toPoint } from "../grid/coordinates.ts";
import { areaOf, type Cell, type ReadonlyGrid } from "../grid/grid.ts";
import { show } from "../grid/input_error.ts";
import { checkTrominoPuzzle, DRAIN, type TrominoPuzzle } from "./puzzle.ts";

/** The first thing that is wrong with a tiling. */
export interface TilingFault {
  readonly kind: "size" | "drain-covered" | "extra-drain" | "bad-number" | "not-an-l" | "reused";
  /** The cells at fault. Empty when the grid has the wrong size. */
  readonly cells: readonly Cell[];
  /** What is wrong and where, with places as the judge's (x, y). */
  readonly message: string;
}

/** A floor of any shape to check a tiling against. */
export interface Floor {
  readonly rows: number;
  readonly cols: number;
  readonly drain?: Cell;
  /** The largest tile number allowed. */
  readonly maxNumber?: number;
}

/** The judge allows tile numbers up to 19000. From k = 8 there are more tiles than that. */
export function maxTileNumber(k: number): number | undefined {
  return k <= 7 ? 19000 : undefined;
}

/**
 * The first fault of a tiling in reading order, or `undefined` if it is valid. Every valid tiling
 * passes, with any numbering that the judge allows.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { findTilingFault, trominoPuzzle } from "foldtile";
 *
 * const puzzle = trominoPuzzle(1, { x: 1, y: 1 });
 * assert.equal(findTilingFault([[7, 7], [-1, 7]], puzzle), undefined);
 * assert.equal(findTilingFault([[7, 7], [-1, 8]], puzzle)?.kind, "not-an-l");
 * ```
 */
export function findTilingFault(
  tiling: ReadonlyGrid,
  puzzle: TrominoPuzzle,
): TilingFault | undefined {
  const { k, drain } = checkTrominoPuzzle(puzzle);
  return findFloorFault(tiling, { rows: 2 ** k, cols: 2 ** k, drain, maxNumber: maxTileNumber(k) });
}

/** {@link findTilingFault} for any rectangle, with or without a drain. */
export function findFloorFault(tiling: ReadonlyGrid, floor: Floor): TilingFault | undefined {
  const { rows, cols, drain, maxNumber = Number.MAX_SAFE_INTEGER } = floor;
  const sizeFault = findSizeFault(tiling, floor);
  if (sizeFault) return { kind: "size", cells: [], message: sizeFault };

  const fault = (kind: TilingFault["kind"], cells: Cell[], what: string): TilingFault => {
    const { x, y } = toPoint(cells[0]!, rows);
    return { kind, cells, message: `at (${x}, ${y}): ${what}` };
  };
  if (drain && tiling[drain.row]![drain.col] !== DRAIN) {
    const found = show(tiling[drain.row]![drain.col]);
    return fault("drain-covered", [drain], `the drain must be -1, got ${found}`);
  }

  const covered = new Uint8Array(rows * cols);
  const isRepeat = repeatFinder(rows * cols);
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (covered[row * cols + col] || (row === drain?.row && col === drain.col)) continue;
      const number = tiling[row]![col]!;
      if (number === DRAIN) {
        return fault("extra-drain", [{ row, col }], "this cell is -1, but it is not the drain");
      }
      if (!Number.isInteger(number) || number < 1 || number > maxNumber) {
        const range = maxNumber < Number.MAX_SAFE_INTEGER ? `from 1 to ${maxNumber}` : "from 1 up";
        const what = `a tile's number must be a whole number ${range}, got ${show(number)}`;
        return fault("bad-number", [{ row, col }], what);
      }
      if (isRepeat(number)) {
        const cells = [{ row, col }, ...cellsNumbered(tiling, number, { row, col })];
        return fault("reused", cells, `number ${number} is on more than three cells`);
      }
      // This is the tile's first cell, so the other two are to its right or in the next row.
      const right = tiling[row]![col + 1] === number, next = tiling[row + 1];
      const below = next?.[col] === number, belowRight = next?.[col + 1] === number;
      const at = row * cols + col;
      if (right && below) covered[at + 1] = covered[at + cols] = 1;
      else if (right && belowRight) covered[at + 1] = covered[at + cols + 1] = 1;
      else if (below && belowRight) covered[at + cols] = covered[at + cols + 1] = 1;
      else if (below && col > 0 && next[col - 1] === number) {
        covered[at + cols] = covered[at + cols - 1] = 1;
      } else {
        const cells = [{ row, col }, ...cellsNumbered(tiling, number, { row, col })];
        return fault("not-an-l", cells, `tile ${number} is not an L of three cells`);
      }
    }
  }
}

function findSizeFault(tiling: ReadonlyGrid, { rows, cols }: Floor): string | undefined {
  if (!Array.isArray(tiling)) return `expected ${rows} rows of numbers, got ${show(tiling)}`;
  if (tiling.length !== rows) return `expected ${rows} rows, got ${tiling.length}`;
  const row = tiling.findIndex((line) => line?.length !== cols);
  if (row < 0) return;
  return `row ${row + 1} from the top must have ${cols} cells, got ${tiling[row]?.length ?? 0}`;
}

/** Says whether it has been given a number before. Small numbers skip the much slower Set. */
function repeatFinder(small: number): (number: number) => boolean {
  const seenSmall = new Uint8Array(small), seenLarge = new Set<number>();
  return (number) =>
    number < small ? seenSmall[number]!++ > 0 : seenLarge.size === seenLarge.add(number).size;
}

/** Up to 1,000 cells that hold `number`, other than `except`. */
function cellsNumbered(tiling: ReadonlyGrid, number: number, except: Cell): Cell[] {
  const cells: Cell[] = [];
  tiling.forEach((line, row) => {
    for (let col = 0; col < line.length && cells.length < 1000; col++) {
      const isOther = row !== except.row || col !== except.col;
      if (line[col] === number && isOther) cells.push({ row, col });
    }
  });
  return cells;
}

/**
 * True when two tilings have the same tiles in the same places, however they are numbered.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { sameTiles } from "foldtile";
 *
 * assert(sameTiles([[1, 1], [-1, 1]], [[9, 9], [-1, 9]]));
 * ```
 */
export function sameTiles(first: ReadonlyGrid, second: ReadonlyGrid): boolean {
  const a = areaOf(first), b = areaOf(second);
  if (a.rows !== b.rows || a.cols !== b.cols) return false;
  const forward = new Map([[DRAIN, DRAIN]]), backward = new Map([[DRAIN, DRAIN]]);
  for (let row = 0; row < a.rows; row++) {
    for (let col = 0; col < a.cols; col++) {
      const from = first[row]![col]!, to = second[row]![col]!;
      if ((forward.get(from) ?? to) !== to || (backward.get(to) ?? from) !== from) return false;
      forward.set(from, to);
      backward.set(to, from);
    }
  }
  return true;
}
