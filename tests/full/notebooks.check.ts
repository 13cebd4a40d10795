import { hasTag, joined, listNotebooks, readNotebook } from "../../tools/course/notebook.ts";
import { runNotebook } from "../../tools/course/run.ts";
import { fromRoot } from "../../tools/paths.ts";
import { assert, assertEquals, describe, it } from "../deps.ts";
import { exercisesOf } from "../support/exercises.ts";

/** Other values for a lesson's `parameters` cell: the smallest, and the judge's largest. */
const PARAMETERS: Record<string, string[]> = {
  "01-fold-and-punch.ipynb": [
    'const myFolds = "D L", myHole = 2;',
    'const myFolds = "LURD".repeat(4), myHole = 3;',
  ],
  "02-tromino-tiling.ipynb": [
    'const myK = 1, myDrain = { x: 2, y: 2 }, myColors = "orientation";',
    'const myK = 7, myDrain = { x: 128, y: 1 }, myColors = "tile";',
  ],
  "03-any-fold.ipynb": [
    'const myFolds = "L x = 1", myPunches = [], mySheet = { width: 2, height: 1 };',
    'const myFolds = "L x = 5, D y = x, U x + y = 2", myPunches = [{ x: 4.25, y: 1.75 }], mySheet = { width: 16, height: 12 };',
  ],
  "04-any-floor.ipynb": [
    "const myWidth = 9, myHeight = 3, myDrain = undefined;",
    "const myWidth = 100, myHeight = 100, myDrain = { x: 50, y: 7 };",
  ],
};

for (const path of listNotebooks(fromRoot())) {
  describe(path, () => {
    it("is under 2 MB", () => {
      assert(Deno.statSync(fromRoot("notebooks", path)).size < 2_000_000);
    });

    const notebook = readNotebook(fromRoot(), path);
    if (!notebook.cells.some((cell) => hasTag(cell, "exercise"))) return;

    it("has three to five exercises, each with a solution, and a hint for the starting attempt", () => {
      const exercises = exercisesOf(notebook);
      assert(exercises.length >= 3 && exercises.length <= 5);
      assertEquals(
        exercises.length,
        notebook.cells.filter((cell) => hasTag(cell, "exercise")).length,
      );
      for (const { cell, solution } of exercises) {
        assert(solution, `cell ${cell}`);
        assert(
          /^(Hint|힌트): /m.test(
            joined(notebook.cells[cell - 1]!.outputs![0]!.data!["text/plain"]),
          ),
          `cell ${cell}`,
        );
      }
    });

    for (const source of PARAMETERS[path] ?? []) {
      it(`changes only its "Your turn" outputs with ${source}`, async () => {
        const changed = structuredClone(notebook), { cells } = changed;
        const start = cells.findIndex((cell) => hasTag(cell, "parameters"));
        cells[start]!.source = source;
        await runNotebook(path, changed, { root: fromRoot() });
        const text = ({ outputs }: typeof cells[number]) =>
          outputs?.map((output) => joined(output.text ?? output.data!["text/plain"])).join();
        const differing = cells.flatMap((cell, i) =>
          text(cell) === text(notebook.cells[i]!) ? [] : [i]
        );
        assertEquals(differing, [start + 1]);
      });
    }
  });
}
