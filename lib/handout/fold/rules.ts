import { creaseLine } from "../../figure/fold/paper.ts";
import { column, pad, row } from "../../figure/layout.ts";
import {
  arrow,
  at,
  boxOf,
  type Figure,
  label,
  middle,
  path,
  rect,
  type Shape,
} from "../../figure/shapes.ts";
import { paragraph } from "../../figure/text.ts";
import type { Words } from "../../figure/words/mod.ts";
import { halve } from "../../fold/halves.ts";
import { FOLDS } from "../../fold/puzzle.ts";
import { CORNERS, wholeBoard } from "../../grid/grid.ts";

/** The four folds and the four corner numbers, in one low strip. */
export function foldRules(words: Words): Figure {
  const side = 48, frame = { x: 0, y: 0, cell: side / 2 }, sheet = wholeBoard(1);
  const box = boxOf(frame, sheet);
  const panel = (marks: Shape[], name: string): Figure => {
    const shapes = [...marks, path(rect(box), { stroke: "outline", width: 1.5 })];
    const picture = pad({ width: side, height: side, shapes, alt: "" }, 5);
    return column([picture, paragraph(name, { size: 13, width: 126 })], { gap: 0 });
  };
  const folds = FOLDS.map((fold) => {
    const { stays, moves } = halve(sheet, fold), flap = boxOf(frame, moves);
    return panel([
      path(rect(flap), { fill: "laid" }),
      { ...creaseLine(box, fold), width: 1.5, dash: [4, 3] } as Shape,
      ...arrow(
        middle(flap),
        middle(boxOf(frame, stays)).map((v, i) => v + (v - middle(flap)[i]!) / 4) as [
          number,
          number,
        ],
      ),
    ], `${fold}: ${words.fold.moves[fold]}`);
  });
  const corners = CORNERS.map((corner) =>
    label(corner, at(frame, { row: (corner >> 1) * 1.1 + 0.45, col: (corner & 1) * 1.1 + 0.45 }), {
      size: 15,
      bold: true,
    })
  );
  const strip = row([...folds, panel(corners, words.handout.fold.cornerNumbers)], { gap: 8 });
  return { ...strip, alt: `${words.fold.foldsAlt} ${words.fold.cornersAlt}` };
}
