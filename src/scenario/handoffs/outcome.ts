import type { RunOutcome, Transcript } from "./transcript.js";

/** The errors that a language raises by itself, in JavaScript, Python, Java, C# and Ruby. No author means to throw one. */
const CRASHES = new Set(
  `TypeError ReferenceError RangeError
   KeyError AttributeError IndexError RecursionError NameError UnboundLocalError ZeroDivisionError StopIteration
   NullPointerException ClassCastException IndexOutOfBoundsException ArrayIndexOutOfBoundsException StackOverflowError
   NullReferenceException KeyNotFoundException IndexOutOfRangeException InvalidCastException
   NoMethodError SystemStackError`.split(/\s+/),
);

/** By the class's whole name, less any package: `builtins.KeyError` is a crash, and `GraphRecursionError` is not. */
export function isCrash(outcome: RunOutcome): boolean {
  return outcome.outcome === "threw" && CRASHES.has(outcome.kind.split(".").at(-1) as string);
}

/** Why the framework would not build the fleet, if it raised a clean error before any agent ran. That is lawful. */
export function whyTurnedDown({ calls, outcome }: Transcript): string | undefined {
  if (outcome.outcome !== "threw" || isCrash(outcome) || calls.some(({ speaker }) => speaker !== null))
    return undefined;
  return `the fleet was turned down with ${errorIn(outcome)}`;
}

export function errorIn({ kind, message }: { kind: string; message: string }): string {
  return message ? `${kind}: ${message}` : kind;
}
