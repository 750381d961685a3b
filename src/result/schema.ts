import { z } from "zod";
import { auditResultSchema } from "./audit.js";
import { comparisonResultSchema } from "./comparison.js";
import type { Result } from "./result.js";
import { runResultSchema } from "./run.js";

const anyResult = z
  .unknown()
  .refine((input) => Object.hasOwn(Object(input), "kind"), "this is not a result. Give the result.json of a run")
  .pipe(z.discriminatedUnion("kind", [runResultSchema, auditResultSchema, comparisonResultSchema]));

/** It hands back the very value that it was given, where zod's copy would lack unknown fields and `__proto__` keys. */
export const resultSchema = z.unknown().superRefine((input, context) => {
  for (const issue of anyResult.safeParse(input).error?.issues ?? []) context.addIssue({ ...issue });
}) as z.ZodType<Result>;
