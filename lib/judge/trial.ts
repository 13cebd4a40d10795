// One case, and what came of it.
import type { Answer } from "./answer.ts";
import { type Fault, findFault } from "./fault.ts";
import type { Puzzle } from "./problem.ts";

/** What a judge says of an answer, a program or a function. */
export type Verdict = "accepted" | "wrong-answer" | "time-limit" | "runtime-error" | "output-limit";

/** The result of one case. */
export interface Trial {
  readonly puzzle: Puzzle;
  readonly verdict: Verdict;
  /** Absent if the solver gave nothing that could be read. */
  readonly answer?: Answer;
  /** Absent if the answer is right. */
  readonly fault?: Fault;
  /** The end of what a program wrote to standard error. */
  readonly stderr?: string;
}

/** Checks an answer. */
export function answered(puzzle: Puzzle, answer: Answer): Trial {
  const fault = findFault(puzzle, answer);
  return { puzzle, verdict: fault ? "wrong-answer" : "accepted", answer, fault };
}

/** A case that failed before there was an answer to check. */
export function unanswered(puzzle: Puzzle, verdict: Verdict, say: Fault["say"]): Trial {
  return { puzzle, verdict, fault: { cells: [], say } };
}

/** True if the case was not accepted. */
export function failed({ verdict }: Trial): boolean {
  return verdict !== "accepted";
}
