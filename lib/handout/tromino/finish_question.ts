import { floorWith } from "../../tromino/ell.ts";
import { quadrantSteps } from "../../tromino/steps.ts";
import { blankAndFilled, type Question, type Setting } from "../topic.ts";
import { completions } from "./completions.ts";
import { floorDeck } from "./decks.ts";
import { floorShapes, plainFloor } from "./floor.ts";

/** The side of a floor that takes half the page's width. */
export const LARGE_SIDE = 256;

/** Which tiles are given, by their number in the `quadrants` method. 12 and 17 are centre tiles. */
const IS_GIVEN = {
  1: (number: number): boolean => number <= 12 || number === 17,
  2: (number: number): boolean => number <= 11,
  3: (number: number): boolean => number <= 6,
};

/** Finish a half-laid floor. Level 3 asks for the method's own tiles, in its own order. */
export function finishQuestion({ level, random, words }: Setting): Question {
  const say = words.handout.tromino, puzzle = random.deal(floorDeck(3))[0]!, { k, drain } = puzzle;
  const tiles = quadrantSteps(puzzle).flatMap((step) => step.tiles);
  const given = tiles.filter(({ number }) => IS_GIVEN[level](number));
  const rest = tiles.filter((tile) => !given.includes(tile));
  const ways = [...completions(floorWith(puzzle, given))].length;
  return {
    half: true,
    text: level === 3 ? say.finishInOrder : say.finishText(rest.length),
    ...blankAndFilled((filled) =>
      plainFloor(
        k,
        LARGE_SIDE,
        (frame) =>
          floorShapes(frame, k, { drain, given, added: filled ? rest : [], numbered: level === 3 }),
      )
    ),
    note: level === 3 ? say.finishInOrderNote : ways > 1 ? say.severalWays(ways) : say.oneWay,
  };
}
