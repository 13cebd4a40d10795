// Gets a command's puzzle from its flags, a file or standard input.
import { type FoldPuzzle, foldPuzzle } from "../fold/puzzle.ts";
import { InputError, oneOf, show } from "../grid/input_error.ts";
import { parseFoldPuzzle, parseTrominoPuzzle, toNumber } from "../judge/parse.ts";
import { type TrominoPuzzle, trominoPuzzle } from "../tromino/puzzle.ts";
import type { Arguments, Command } from "./command.ts";

/** The flags that give a puzzle inline. */
export const PUZZLE_FLAGS: Command["flags"] = {
  folds: { value: "LETTERS", help: "fold: the folds, such as RDDR (in place of FILE)" },
  hole: { value: "CORNER", help: "fold: the punched corner, 0 to 3" },
  k: { value: "NUMBER", help: "tromino: the floor's side is 2^k (in place of FILE)" },
  drain: { value: "X,Y", help: "tromino: the drain; 1,1 is the bottom left" },
};

/** Which problem the first argument names. */
export function readProblem({ positionals }: Arguments): "fold" | "tromino" {
  if (positionals[0] === undefined) throw new InputError("name the problem: fold or tromino");
  return oneOf("the problem", positionals[0], ["fold", "tromino"]);
}

/** The puzzle that `fold|tromino [FILE]` and {@link PUZZLE_FLAGS} describe. */
export async function readPuzzle(args: Arguments): Promise<FoldPuzzle | TrominoPuzzle> {
  const problem = readProblem(args), file = args.positionals[1];
  const needed = problem === "fold" ? ["folds", "hole"] : ["k", "drain"];
  const given = Object.keys(PUZZLE_FLAGS).filter((name) => name in args.flags);
  if (given.length === 0) {
    const text = await readText(file ?? "-");
    return problem === "fold" ? parseFoldPuzzle(text) : parseTrominoPuzzle(text);
  }
  if (file !== undefined) throw new InputError(`give ${show(file)} or --${given[0]}, not both`);
  if (given.join() !== needed.join()) {
    throw new InputError(
      `an inline ${problem} puzzle needs --${needed.join(" and --")}, got --${given.join(", --")}`,
    );
  }
  const { folds, hole, k, drain } = args.flags;
  if (problem === "fold") return foldPuzzle(folds!, toNumber(hole));
  const [x, y, ...extra] = drain!.split(",").map((word) => toNumber(word.trim()));
  if (y === undefined || extra.length > 0) {
    throw new InputError(`--drain must look like 2,5; got ${show(drain)}`);
  }
  return trominoPuzzle(toNumber(k), { x: x!, y });
}

async function readText(file: string): Promise<string> {
  if (file === "-") return await new Response(Deno.stdin.readable).text();
  try {
    return await Deno.readTextFile(file);
  } catch (error) {
    throw new InputError(`cannot read ${show(file)}: ${(error as Error).message.split(" (")[0]}`);
  }
}
