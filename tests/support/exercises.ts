import { hasTag, joined, type Notebook } from "../../tools/course/notebook.ts";

/** A notebook's exercises: each checking cell's code, and the solution that is folded after it. */
export function exercisesOf({ cells }: Notebook) {
  return cells.flatMap((cell, index) => {
    const next = cells[index + 1];
    if (!hasTag(cell, "check") || !next || !hasTag(next, "solution")) return [];
    const solution = joined(next.source).match(/```ts\n([^]*?)```/)?.[1];
    return [{ cell: index + 1, check: joined(cell.source), solution }];
  });
}
