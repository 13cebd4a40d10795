import type { Fold } from "../../../fold/puzzle.ts";
import type { Point } from "../../../grid/coordinates.ts";
import { point } from "../format.ts";
import { plural } from "./plural.ts";

const ways = { D: "down", U: "up", R: "right", L: "left" };

/** The words of the figures and worksheets of any fold. */
export const anyFold = {
  punch: "Punch",
  along: (equation: string): string => `along ${equation}`,
  places: (places: number): string => `in ${plural(places, "place")}`,
  holes: (holes: number): string => plural(holes, "hole"),
  noPaper: "no paper here, so no hole",
  valley: "valley",
  mountain: "mountain",

  holesAt: (holes: number, first: readonly string[]): string =>
    holes === 0
      ? "no holes"
      : `${plural(holes, "hole")}, at ${first.join(", ")}${
        holes > first.length ? " and more" : ""
      }`,
  foldAlt: (way: Fold, equation: string): string => `Fold ${ways[way]} along ${equation}.`,
  punchAlt: (holes: string): string => `Punch ${holes}.`,
  unfoldAlt: (way: Fold, equation: string, holes: string): string =>
    `Undoing ${way} along ${equation} leaves ${holes}.`,
  sheetAlt: (size: string, holes: string): string => `A flat sheet of ${size} cells with ${holes}.`,
  creasesAlt: (valleys: number, mountains: number): string =>
    `Its creases are ${plural(valleys, "valley")} and ${plural(mountains, "mountain")}.`,
  turnsAlt: (turns: number, end: Point): string =>
    `A path from (0, 0) to ${point(end)}, with ${plural(turns, "right-angled turn")}.`,
};
