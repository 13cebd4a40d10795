// All wording lives in one catalogue a language. English sets the type that the others must fit.
import { en } from "./en/mod.ts";
import { ko } from "./ko/mod.ts";

/** A language of labels, captions and alt text. */
export type Lang = "en" | "ko";

/** The languages. */
export const LANGS: readonly Lang[] = ["en", "ko"];

/** A language's catalogue. */
export type Words = typeof en;

/** The catalogues by language. */
export const WORDS: Readonly<Record<Lang, Words>> = { en, ko };
