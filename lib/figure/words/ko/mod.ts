// The Korean wording is model-translated.
import type { en } from "../en/mod.ts";
import { exercise } from "./exercise.ts";
import { fold } from "./fold.ts";
import { tromino } from "./tromino.ts";

/** The Korean catalogue. */
export const ko: typeof en = { exercise, fold, tromino };
