import { type FoldMethod, solveFold } from "../fold/solve.ts";
import { formatRow } from "../judge/format.ts";
import { solveTromino, type TrominoMethod } from "../tromino/solve.ts";
import type { Arguments, Command } from "./command.ts";
import { print } from "./output.ts";
import { PUZZLE_FLAGS, readPuzzle } from "./puzzle_input.ts";

/** `foldtile solve` */
export const command: Command = {
  usage: "fold|tromino [FILE] [--method NAME]",
  maxPositionals: 2,
  flags: {
    method: { value: "NAME", help: "fold: tables, window, formula; tromino: quadrants, rep-tile" },
    ...PUZZLE_FLAGS,
  },
  examples: ["fold input.txt", "fold --folds RDDR --hole 3", "tromino --k 3 --drain 2,5"],

  async run(args: Arguments): Promise<number> {
    const puzzle = await readPuzzle(args), { method } = args.flags;
    const answer = "folds" in puzzle
      ? solveFold(puzzle, { method: method as FoldMethod })
      : solveTromino(puzzle, { method: method as TrominoMethod });
    for (const row of answer) print(formatRow(row));
    return 0;
  },
};
