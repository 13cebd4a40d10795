// The judge's input formats, read forgivingly. A complaint names the line that it is about.
import { type Fold, type FoldPuzzle, foldPuzzle, toFold } from "../fold/puzzle.ts";
import type { Point } from "../grid/coordinates.ts";
import { InputError, show, wholeNumber } from "../grid/input_error.ts";
import { checkK } from "../grid/limits.ts";
import { type TrominoPuzzle, trominoPuzzle } from "../tromino/puzzle.ts";
import { tidy, wordsOf } from "./text.ts";

/** The number that a word spells, or else the word, for the check that follows to complain of. */
export function toNumber(word: string | undefined): number {
  const plain = tidy(word ?? "").trim();
  return (/^[-+]?(\d{1,15}|\d{0,15}\.\d+)$/.test(plain) ? Number(plain) : word) as number;
}

/** Reads a drain such as `2,5`, `2 5` or `(2, 5)`. Whether it is on the floor is not checked. */
export function parsePoint(text: string): Point {
  const numbers = wordsOf(tidy(text)).map(toNumber);
  if (numbers.length !== 2 || !numbers.every(Number.isInteger)) {
    throw new InputError(`the drain must be two whole numbers, such as 2,5; got ${show(text)}`);
  }
  return { x: numbers[0]!, y: numbers[1]! };
}

/** Reads fold letters, with or without anything between them. */
export function parseFolds(text: string): Fold[] {
  return [...wordsOf(tidy(text)).join("")].map(toFold);
}

/** Hands out the words of an input one by one, and knows which line it has reached. */
class Reader {
  readonly #words: { readonly text: string; readonly line: number }[];
  #taken = 0;

  constructor(text: string) {
    this.#words = tidy(text).split("\n").flatMap((line, index) =>
      wordsOf(line).map((text) => ({ text, line: index + 1 }))
    );
  }

  /** Reads the whole input with `parse`, and refuses anything left over. */
  static read<T>(text: string, parse: (reader: Reader) => T): T {
    const reader = new Reader(text);
    if (reader.next === undefined) throw new InputError("the input is empty; expected k first");
    try {
      const result = parse(reader);
      if (reader.next === undefined) return result;
      throw new InputError(`expected the end of the input, got an extra ${show(reader.take(""))}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`line ${reader.#words[reader.#taken - 1]!.line}: ${error.message}`);
    }
  }

  get next(): string | undefined {
    return this.#words[this.#taken]?.text;
  }

  take(what: string): string {
    if (this.next !== undefined) return this.#words[this.#taken++]!.text;
    const last = show(this.#words.at(-1)!.text);
    throw new InputError(`expected ${what} after ${last}, but the input ends`);
  }

  number(name: string, [min, max]: readonly [number, number]): number {
    return wholeNumber(name, toNumber(this.take(`${name} (${min} to ${max})`)), [min, max]);
  }
}

/** Reads `k`, the 2k folds and the punched corner. */
export function parseFoldPuzzle(text: string): FoldPuzzle {
  return Reader.read(text, (reader) => {
    const k = checkK(toNumber(reader.take("k"))), folds: Fold[] = [];
    const isMore = (word = "0"): boolean =>
      folds.length < 2 * k ? !/^[-+\d]/.test(word) : /^[durl]+$/i.test(word);
    while (isMore(reader.next)) {
      for (const fold of parseFolds(reader.take("a fold"))) folds.push(fold);
    }
    if (folds.length !== 2 * k) {
      const found = folds.length > 0
        ? `${folds.length}: ${show(folds.join(" "))}`
        : reader.next
        ? show(reader.take("a fold"))
        : "none";
      throw new InputError(`k = ${k} needs ${2 * k} folds (D, U, R or L), got ${found}`);
    }
    // Before the hole is read, so that a complaint about the folds names their line.
    foldPuzzle(folds, 0);
    return foldPuzzle(folds, reader.number("the hole", [0, 3]));
  });
}

/** Reads `K`, then the drain's `x y`. */
export function parseTrominoPuzzle(text: string): TrominoPuzzle {
  return Reader.read(text, (reader) => {
    const k = checkK(toNumber(reader.take("k")));
    const x = reader.number("the drain's x", [1, 2 ** k]);
    return trominoPuzzle(k, { x, y: reader.number("the drain's y", [1, 2 ** k]) });
  });
}
