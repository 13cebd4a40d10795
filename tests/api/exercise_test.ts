import { assertEquals, describe, it } from "../deps.ts";
import { needsPermissions, whenPermitted } from "../support/permissions.ts";

const lib = await whenPermitted(() => import("foldtile"));

describe("checkExercise", needsPermissions, () => {
  const check = (attempt: () => unknown) =>
    lib.checkExercise((expect) => expect.equal(attempt(), [1, 2], "k = 1"), { hint: "Count." });

  it("passes a right answer", () => {
    assertEquals({ ...check(() => [1, 2]) }, { passed: true, message: "Correct! 1 check passed." });
  });

  for (
    const [what, attempt, start] of [
      ["an empty", () => undefined, "No answer yet"],
      ["a wrong", () => [2], "Not yet. For k = 1, you gave [2], but it should be [1,2]."],
      [
        "a crashing",
        () => JSON.parse("{"),
        "Not yet. Your code stopped with an error: SyntaxError",
      ],
    ] as const
  ) {
    it(`answers ${what} attempt with the hint`, () => {
      const { passed, message } = check(attempt);
      assertEquals([passed, message.slice(0, start.length), message.split("\n").at(-1)], [
        false,
        start,
        "Hint: Count.",
      ]);
    });
  }
});
