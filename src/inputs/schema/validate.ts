import type { z } from "zod";
import { refuseAt, type Source } from "../syntax/source.js";
import { refuseIssue } from "./cause.js";
import { mend } from "./mend.js";

type Issue = z.core.$ZodIssue;

const MENDING_ROUNDS = 4;

/** The source's value as the schema wants it, or one message about its first fault. A clean file takes one pass. */
export function validate<T>(given: Source, schema: z.ZodType<T>): T {
  // Mending may replace the value itself.
  const source = { ...given };
  for (let round = 0; ; round++) {
    const result = attempt(source, schema);
    if (result.success) return result.data;
    const issues = result.error.issues.flatMap(likeliest);
    if (round < MENDING_ROUNDS && issues.filter((issue) => mend(source, schema, issue)).length > 0) continue;
    // A misspelt key also shows as a missing one, and the spelling is the cause. One at the top may be the wrong file.
    const unknown = issues.filter(({ code }) => code === "unrecognized_keys");
    refuseIssue(source, schema, unknown.find(({ path }) => path.length === 0) ?? unknown[0] ?? (issues[0] as Issue));
  }
}

function attempt<T>(source: Source, schema: z.ZodType<T>): z.ZodSafeParseResult<T> {
  try {
    return schema.safeParse(source.value);
  } catch (error) {
    // zod passes a list's faults as arguments, and a call takes only so many.
    if (error instanceof RangeError) refuseAt(source, [], "too many values are of the wrong type to read this.");
    throw error;
  }
}

/** For a value that fits no alternative: the faults of the one that it comes closest to. */
function likeliest(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const misfit = (faults: Issue[]): number =>
    faults.reduce((sum, fault) => {
      if (fault.code === "unrecognized_keys") return sum + fault.keys.length;
      return sum + (fault.code === "invalid_type" && fault.path.length === 0 ? 1000 : 1);
    }, 0);
  const [closest] = issue.errors.toSorted((first, second) => misfit(first) - misfit(second));
  return closest?.flatMap((fault) => likeliest({ ...fault, path: [...issue.path, ...fault.path] })) ?? [issue];
}
