// The assertions and test functions that every test uses, with the signatures of Deno's @std.
// To use @std itself, replace this file with:
//
//   export * from "jsr:@std/assert@1";
//   export { describe, it } from "jsr:@std/testing@1/bdd";
import nodeAssert from "node:assert/strict";
import * as nodeTest from "node:test";

// deno-lint-ignore no-explicit-any
type ErrorClass<E extends Error> = abstract new (...args: any[]) => E;
type Body = () => void | Promise<void>;
type Definition = [name: string, body: Body] | [
  name: string,
  options: { ignore?: boolean },
  body: Body,
];

export function assert(value: unknown, message = ""): asserts value {
  nodeAssert.ok(value, message || "Expected a truthy value");
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  nodeAssert.deepEqual(actual, expected, message);
}

export function assertStringIncludes(actual: string, expected: string, message?: string): void {
  assert(actual.includes(expected), message ?? `Expected "${actual}" to contain "${expected}"`);
}

function checked<E extends Error>(error: unknown, errorClass: ErrorClass<E>, includes = ""): E {
  assert(error instanceof errorClass, `Expected ${errorClass.name}, got ${error}`);
  assertStringIncludes(error.message, includes);
  return error;
}

export function assertThrows<E extends Error>(
  fn: () => unknown,
  errorClass: ErrorClass<E>,
  includes?: string,
): E {
  try {
    fn();
  } catch (error) {
    return checked(error, errorClass, includes);
  }
  nodeAssert.fail("Expected function to throw");
}

export function assertRejects<E extends Error>(
  fn: () => PromiseLike<unknown>,
  errorClass: ErrorClass<E>,
  includes?: string,
): Promise<E> {
  return Promise.resolve(fn()).then(
    () => nodeAssert.fail("Expected function to reject"),
    (error) => checked(error, errorClass, includes),
  );
}

export function describe(...args: Definition): void {
  nodeTest.describe(args[0], { skip: args.length === 3 && args[1].ignore }, args.at(-1) as Body);
}

export function it(...args: Definition): void {
  nodeTest.it(args[0], { skip: args.length === 3 && args[1].ignore }, args.at(-1) as Body);
}
