import { joined, listNotebooks, readNotebook } from "../../tools/course/notebook.ts";
import { fromRoot } from "../../tools/paths.ts";
import { assert, assertEquals, assertStringIncludes, describe, it } from "../deps.ts";
import { exercisesOf } from "../support/exercises.ts";

const STRING_OR_COMMENT = /"(?:\\.|[^"\\])*"|`[^`]*`|\/\/.*/g;

/** Code with its strings taken out, and without comments or layout. */
function parts(code: string) {
  const strings: string[] = [];
  const skeleton = code
    .replace(STRING_OR_COMMENT, (text) => text.startsWith("//") ? "" : (strings.push(text), "§"))
    .replace(/\s+/g, "")
    .replace(/,(?=[)\]}])/g, "");
  return { skeleton, strings };
}

/** The code is the same but for comments and for strings in Korean, which keep their `${…}`. */
function assertInStep(english: string, korean: string, where: string) {
  const en = parts(english),
    ko = parts(korean.replace('setStyle({ lang: "ko" })', 'setStyle({ lang: "en" })'));
  assertEquals(ko.skeleton, en.skeleton, where);
  const slots = (text: string) => text.match(/\$\{.*?\}/g)?.sort();
  ko.strings.forEach((text, i) =>
    /[가-힣]/.test(text)
      ? assertEquals(slots(text), slots(en.strings[i]!), where)
      : assertEquals(text, en.strings[i], where)
  );
}

describe("the Korean edition", () => {
  const paths = listNotebooks(fromRoot()).filter((path) => path.startsWith("ko/"));

  it("has the two core lessons", () => {
    assertEquals(paths, ["ko/01-fold-and-punch.ipynb", "ko/02-tromino-tiling.ipynb"]);
  });

  for (const path of paths) {
    it(`keeps ${path} in step with the English, and says that a model translated it`, () => {
      const ko = readNotebook(fromRoot(), path),
        en = readNotebook(fromRoot(), path.slice("ko/".length));
      const outline = ({ cells }: typeof en) =>
        cells.map((cell) => [cell.cell_type, cell.metadata.tags]);
      assertEquals(outline(ko), outline(en));
      ko.cells.forEach((cell, i) => {
        const where = `cell ${i + 1}`;
        if (cell.cell_type === "code") {
          assertInStep(joined(en.cells[i]!.source), joined(cell.source), where);
        }
        for (
          const text of [
            cell.cell_type === "markdown" && cell.source,
            cell.outputs?.[0]?.metadata?.["image/png"]?.alt,
          ]
        ) {
          if (text) assert(/[가-힣]/.test(joined(text)), `${where} is not in Korean`);
        }
      });
      exercisesOf(ko).forEach(({ solution, cell }, i) =>
        assertInStep(exercisesOf(en)[i]!.solution!, solution!, `solution to cell ${cell}`)
      );
      assertStringIncludes(joined(ko.cells[0]!.source), "model-translated");
    });
  }
});
