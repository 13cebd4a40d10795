import { plural } from "./plural.ts";

/** The words of worksheets, keys and cut-outs. */
export const handout = {
  name: "Name",
  group: "Class",
  date: "Date",
  example: "Worked example",
  key: "Answer key",
  keyTitle: (title: string): string => `${title}: answer key`,
  edition: (level: number, version: number): string => `Level ${level}, version ${version}`,
  seed: (seed: number): string => `Seed ${seed}`,

  fold: {
    title: "Fold and punch",
    cornerNumbers: "the corner numbers of a cell",
  },

  cutout: {
    sheetTitle: "A sheet to fold",
    sheetText: (k: number): string =>
      `Cut along the solid line and lay the square face up. Fold it in half ${
        2 * k
      } times along the dashed lines: ${k} of L or R and ${k} of U or D, in any order. Never turn the stack. Punch or snip one of its corners through every layer. Guess where the holes are, then open it and read the number beside each hole.`,
    floorTitle: "A floor to tile",
    floorText:
      "Put the drain on any cell. Cover all the other cells with the L-shaped tiles. You may turn a tile, but tiles may not overlap or stick out. Then move the drain. Can it always be done?",
    tilesTitle: "Tiles to cut out",
    tilesText: (tiles: number, millimetres: number): string =>
      `Cut out the ${
        plural(tiles, "tile")
      } and the black drain. Print the floor and the tiles at the same scale: at 100%, a cell is ${millimetres} mm wide.`,
  },
};
