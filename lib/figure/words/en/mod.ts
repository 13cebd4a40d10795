import { exercise } from "./exercise.ts";
import { fold } from "./fold.ts";
import { tromino } from "./tromino.ts";

/** The English catalogue. */
export const en = { exercise, fold, tromino };
