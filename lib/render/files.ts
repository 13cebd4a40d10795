import { basename, dirname, join } from "node:path";
import { InputError, show } from "../grid/input_error.ts";

/**
 * Writes a file whole or not at all, making its folder if need be: the data goes to a new file
 * beside it, which then takes its name.
 */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const draft = join(dirname(path), `.${basename(path)}.${Deno.pid}.tmp`);
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(draft, typeof data === "string" ? new TextEncoder().encode(data) : data);
    Deno.renameSync(draft, path);
  } catch (error) {
    try {
      Deno.removeSync(draft);
    } catch {
      // It was never made.
    }
    throw new InputError(`cannot write ${show(path)}: ${(error as Error).message.split(" (")[0]}`);
  }
}
