// Runs each folded-away solution against its checking cell. Nothing else of a notebook is read, so
// a learner's own attempts and experiments cannot break this.
import { listNotebooks, readNotebook } from "../tools/course/notebook.ts";
import { fromRoot } from "../tools/paths.ts";
import { assert, describe, it } from "./deps.ts";
import { exercisesOf } from "./support/exercises.ts";
import { needsPermissions, whenPermitted } from "./support/permissions.ts";

const lib = await whenPermitted(() => import("foldtile"));

describe("the solution passes its check", needsPermissions, () => {
  for (const path of needsPermissions.ignore ? [] : listNotebooks(fromRoot())) {
    for (const { cell, check, solution } of exercisesOf(readNotebook(fromRoot(), path))) {
      it(`in ${path}, cell ${cell}`, async () => {
        const code = `import { ${Object.keys(lib)} } from "${import.meta.resolve("foldtile")}";
          ${solution}
          ${check.replace(/^(?=(await )?(checkExercise|judgeFunction)\()/m, "export default ")}`;
        const { default: feedback } = await import(
          `data:text/typescript,${encodeURIComponent(code)}`
        );
        assert(feedback.passed, feedback.message);
      });
    }
  }
});
