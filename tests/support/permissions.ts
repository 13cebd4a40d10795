// A bare `deno test` has no permissions. Tests that need some are then marked ignored.
const granted = (["read", "write", "run", "env", "ffi", "sys", "net"] as const)
  .every((name) => Deno.permissions.querySync({ name }).state === "granted");

/** Options for `describe` or `it`. */
export const needsPermissions = { ignore: !granted };

/** Imports a module that loads Skia, which throws without permissions. Use it in ignorable tests. */
export async function whenPermitted<T>(load: () => Promise<T>): Promise<T> {
  return granted ? await load() : {} as T;
}
