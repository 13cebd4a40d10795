import { type Cell, CORNERS, type Grid } from "../../../lib/grid/grid.ts";
import { cellAt, floorWith, layTile, type Tile } from "../../../lib/tromino/ell.ts";
import { BARE, type TrominoPuzzle } from "../../../lib/tromino/puzzle.ts";
import { quadrantSteps } from "../../../lib/tromino/steps.ts";

/** A tile's three cells, in reading order. */
export function cellsOf(tile: Tile): Cell[] {
  return CORNERS.filter((corner) => corner !== tile.missing).map((corner) => cellAt(tile, corner));
}

/** Whether all of a tile's cells are on the floor and bare. */
export function fits(floor: Grid, tile: Tile): boolean {
  return cellsOf(tile).every(({ row, col }) => floor[row]?.[col] === BARE);
}

/**
 * A next tile from which an unfinished floor can be finished, or `undefined` at a dead end. It is
 * the one that `quadrants` would lay, as long as the reader has laid only that method's tiles.
 */
export function hint(puzzle: TrominoPuzzle, laid: readonly Tile[]): Tile | undefined {
  const floor = floorWith(puzzle, laid);
  const taught = quadrantSteps(puzzle).flatMap(({ tiles }) => tiles),
    open = taught.filter((tile) => fits(floor, tile));
  return open.length + laid.length === taught.length ? open[0] : finish(floor, new Set())?.[0];
}

/** Tiles that cover the rest of the floor, found by trying each on its first bare cell. */
function finish(floor: Grid, deadEnds: Set<string>): Tile[] | undefined {
  const row = floor.findIndex((line) => line.includes(BARE));
  if (row < 0) return [];
  const col = floor[row]!.indexOf(BARE),
    shape = floor.flat().map((number) => +(number === BARE)).join("");
  if (deadEnds.has(shape)) return;
  for (const missing of CORNERS) {
    const tile = { row: row + 1, col: missing === 0 ? col : col + 1, missing, number: 1 };
    if (!fits(floor, tile)) continue;
    layTile(floor, tile, tile.number);
    const rest = finish(floor, deadEnds);
    layTile(floor, tile, BARE);
    if (rest) return [tile, ...rest];
  }
  deadEnds.add(shape);
}
