import { join } from "node:path";

/** The absolute path of something in this repository. */
export function fromRoot(...parts: string[]): string {
  return join(import.meta.dirname!, "..", ...parts);
}
