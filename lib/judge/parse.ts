// The judge's input formats.
import { type FoldPuzzle, foldPuzzle } from "../fold/puzzle.ts";
import { InputError, show } from "../grid/input_error.ts";
import { checkK } from "../grid/limits.ts";
import { type TrominoPuzzle, trominoPuzzle } from "../tromino/puzzle.ts";

/** The number that a word spells, or else the word, for the check that follows to complain of. */
export function toNumber(word: string | undefined): number {
  return (word !== undefined && /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : word) as number;
}

function wordsOf(text: string): string[] {
  const words = text.split(/[\s,]+/).filter((word) => word !== "");
  if (words.length === 0) throw new InputError("the input is empty; expected k first");
  return words;
}

/** Reads `k`, the 2k folds and the punched corner. */
export function parseFoldPuzzle(text: string): FoldPuzzle {
  const [first, ...rest] = wordsOf(text);
  const k = checkK(toNumber(first));
  const folds = rest.slice(0, -1).join("");
  if (folds.length !== 2 * k) {
    const found = show(rest.join(" "));
    throw new InputError(`k = ${k} needs ${2 * k} folds and then the hole, got ${found}`);
  }
  return foldPuzzle(folds, toNumber(rest.at(-1)));
}

/** Reads `K`, then the drain's `x y`. */
export function parseTrominoPuzzle(text: string): TrominoPuzzle {
  const [first, ...rest] = wordsOf(text);
  const k = checkK(toNumber(first));
  if (rest.length !== 2) {
    throw new InputError(`expected the drain's x and y after K, got ${show(rest.join(" "))}`);
  }
  return trominoPuzzle(k, { x: toNumber(rest[0]), y: toNumber(rest[1]) });
}
