import * as z from "zod";
import { auditResultSchema } from "./audit.js";
import { comparisonResultSchema } from "./comparison.js";
import { coverageResultSchema } from "./coverage.js";
import type { Result } from "./result.js";
import { runResultSchema } from "./run.js";

const anyResult = z
  .unknown()
  .refine((input) => Object.hasOwn(Object(input), "kind"), "this is not a result. Give the result.json of a run")
  .pipe(
    z.discriminatedUnion("kind", [runResultSchema, auditResultSchema, comparisonResultSchema, coverageResultSchema]),
  );

/** Validates a stored result, and returns it untouched. A plain zod schema would return a copy without unknown fields. */
export const resultSchema = z.unknown().superRefine((input, context) => {
  for (const issue of anyResult.safeParse(input).error?.issues ?? []) context.addIssue({ ...issue });
}) as z.ZodType<Result>;
