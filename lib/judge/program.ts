// Runs a program on the cases.
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { readAnswer } from "./answer.ts";
import { type Case, followUps } from "./cases.ts";
import { diagnose, type Mistake } from "./mistakes.ts";
import { formatPuzzle, maxAnswerBytes, type Puzzle } from "./problem.ts";
import { type Job, MAX_STDERR_BYTES, type Run, type Runner } from "./runner.ts";
import { answered, failed, type Trial, unanswered } from "./trial.ts";

/** A learner's program, and how to run it. */
export interface Program {
  readonly command: readonly string[];
  /** The time limit of one case. */
  readonly seconds: number;
  readonly runner: Runner;
}

/** What came of trying a program. */
export interface Findings {
  /** Up to the first failure, and then its follow-ups. */
  readonly trials: readonly Trial[];
  readonly mistakes: readonly Mistake[];
  /** How many spare cases were left out. */
  readonly spared: number;
}

/** How many cases run at a time. */
const AT_ONCE = Math.min(4, navigator.hardwareConcurrency);

/** Spare cases are left out once judging has taken this long. */
const PATIENCE_MS = 8000;

/** Tries the cases until one fails, and then looks for the cause. `onTrial` is told of each. */
export async function tryProgram(
  program: Program,
  cases: readonly Case[],
  onTrial: (trial: Trial, done: number) => void,
): Promise<Findings> {
  const trials: Trial[] = [], start = performance.now();
  let spared = 0;
  function* wanted(): Generator<Case> {
    for (const one of cases) {
      if (one.isSpare && performance.now() - start > PATIENCE_MS) spared++;
      else yield one;
    }
  }
  for await (const trial of inOrder(program, wanted())) {
    onTrial(trial, trials.push(trial) + spared);
    if (failed(trial)) break;
  }
  const last = trials.at(-1)!;
  if (!failed(last)) return { trials, mistakes: [], spared };

  // Runs that reach a limit are slow, and say little about the cause.
  const isAtLimit = ({ verdict }: Trial): boolean => verdict.endsWith("limit");
  for await (
    const trial of inOrder(program, isAtLimit(last) ? [] : followUps(cases, last.puzzle))
  ) {
    trials.push(trial);
    if (isAtLimit(trial)) break;
  }
  const isFromFile = await passesFromFile(program, trials);
  return { trials, mistakes: isFromFile ? ["input-file"] : diagnose(trials), spared };
}

/** Runs a few cases at a time, and yields their trials in the order of the cases. */
async function* inOrder(program: Program, cases: Iterable<Case>): AsyncGenerator<Trial> {
  const queue: Promise<Trial>[] = [];
  try {
    for (const { puzzle } of cases) {
      queue.push(attempt(program, puzzle));
      // An error is thrown when its turn comes; until then it must not count as unhandled.
      queue.at(-1)!.catch(() => {});
      if (queue.length === AT_ONCE) yield await queue.shift()!;
    }
    while (queue.length > 0) yield await queue.shift()!;
  } finally {
    program.runner.killRunning();
    await Promise.allSettled(queue);
  }
}

async function attempt(program: Program, puzzle: Puzzle, changes?: Partial<Job>): Promise<Trial> {
  const { command, seconds, runner } = program;
  const job = {
    input: formatPuzzle(puzzle),
    seconds,
    maxBytes: maxAnswerBytes(puzzle),
    ...changes,
  };
  const run = await runner.run(command, job);
  return { ...trialOf(puzzle, run, job), stderr: run.stderr };
}

function trialOf(puzzle: Puzzle, { status, exceeded, stdout }: Run, job: Job): Trial {
  if (exceeded === "time") {
    return unanswered(puzzle, "time-limit", (words) => words.tooSlow(job.seconds));
  }
  if (exceeded) {
    const bytes = exceeded === "stdout" ? job.maxBytes : MAX_STDERR_BYTES;
    return unanswered(puzzle, "output-limit", (words) => words.tooMuch(bytes));
  }
  const { success, signal, code } = status;
  if (!success) {
    return unanswered(
      puzzle,
      "runtime-error",
      (words) => signal ? words.signalled(signal) : words.exited(code),
    );
  }
  const answer = readAnswer(stdout);
  if (answer) return answered(puzzle, answer);
  return unanswered(puzzle, "wrong-answer", (words) => words.binary);
}

/**
 * An experiment: true if cases that failed pass in a scratch folder, with the puzzle in `input.txt`
 * and nothing on standard input. A program that reads a file fails from the first case.
 */
async function passesFromFile(program: Program, trials: readonly Trial[]): Promise<boolean> {
  if (!failed(trials[0]!)) return false;
  // The command must still find its own files from there. A bare program's name is sought on PATH.
  const command = program.command.map((word, index) =>
    existsSync(word) && (index > 0 || word !== basename(word)) ? resolve(word) : word
  );
  const cwd = await Deno.makeTempDir({ prefix: "foldtile-" });
  try {
    for (const { puzzle } of trials.filter(failed).slice(0, 3)) {
      await Deno.writeTextFile(join(cwd, "input.txt"), formatPuzzle(puzzle));
      if (failed(await attempt({ ...program, command }, puzzle, { input: "", cwd }))) return false;
    }
    return true;
  } catch {
    // It cannot be started from there, so the experiment shows nothing.
    return false;
  } finally {
    await Deno.remove(cwd, { recursive: true }).catch(() => {});
  }
}
