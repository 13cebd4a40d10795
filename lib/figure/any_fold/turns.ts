// A strip of paper seen edge on, with every crease opened to a right angle.
import { boundsOf } from "../../fold/any/outline.ts";
import type { Point } from "../../grid/coordinates.ts";
import { circle, type Figure, line, n, path, type XY } from "../shapes.ts";
import type { Words } from "../words/mod.ts";

/** The corners of a walk that starts to the right, and turns left at each 1 and right at each 0. */
export function walk(turns: readonly number[]): Point[] {
  const corners = [{ x: 0, y: 0 }, { x: 1, y: 0 }];
  let dx = 1, dy = 0;
  for (const turn of turns) {
    [dx, dy] = turn ? [-dy, dx] : [dy, -dx];
    const { x, y } = corners.at(-1)!;
    corners.push({ x: x + dx, y: y + dy });
  }
  return corners;
}

/** The walk, with rounded corners so that it can be followed where it touches itself. */
export function turnsFigure(turns: readonly number[], words: Words, side: number): Figure {
  const corners = walk(turns), { min, max } = boundsOf(corners), margin = 8;
  const unit = side / Math.max(max.x - min.x, max.y - min.y, 2);
  const between = (p: Point, q: Point, share: number): XY => [
    margin + (p.x + (q.x - p.x) * share - min.x) * unit,
    margin + (max.y - p.y - (q.y - p.y) * share) * unit,
  ];
  const at = (p: Point): XY => between(p, p, 0), round = 0.3;

  /** The stretch from the middle of one piece to the middle of a later one, or from or to an end. */
  function stretch(first: number, last: number): string {
    const middle = (i: number) => between(corners[i]!, corners[i + 1]!, 0.5);
    let d = line(first === 0 ? at(corners[0]!) : middle(first));
    for (let i = first + 1; i <= last; i++) {
      const p = corners[i]!, [before, after] = [corners[i - 1]!, corners[i + 1]!];
      const curve = [...at(p), ...between(p, after, round)].map(n).join(" ");
      d += `L${between(p, before, round).map(n).join(" ")}Q${curve}`;
    }
    return `${d}L${(last === turns.length ? at(corners.at(-1)!) : middle(last)).map(n).join(" ")}`;
  }

  // The halves of the strip differ in colour and in weight.
  const half = Math.ceil(turns.length / 2), width = Math.min(4, unit / 2.5);
  return {
    width: (max.x - min.x) * unit + 2 * margin,
    height: (max.y - min.y) * unit + 2 * margin,
    shapes: [
      path(stretch(0, half), { stroke: "accent", width }),
      path(stretch(half, turns.length), { stroke: "ink", width: width / 2 }),
      path(circle(at(corners[0]!), 5), { fill: "ink" }),
    ],
    alt: words.anyFold.turnsAlt(turns.length, corners.at(-1)!),
  };
}
