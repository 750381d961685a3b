import * as z from "zod";
import type { Contract } from "../contract/contract.js";
import { parseContract } from "../features/index.js";
import { mapSchema } from "../inputs/log/map.js";
import { isMapping } from "../inputs/syntax/source.js";
import { type Pattern, patternSchema } from "./pattern.js";

// The parts that a ledger's schema and each kind of evidence are made of.

export const text = z.string().trim().min(1);

const features = text.superRefine((name, context) => {
  try {
    parseContract(name);
  } catch (error) {
    context.addIssue({ code: "custom", message: (error as Error).message });
  }
});

/** `loadLedger` has read it already, with the line of each part. */
const contract = z.custom<Contract>();

export const routerFields = {
  target: text.optional(),
  exec: text.optional(),
  app: text.optional(),
  allow_host: z.array(text).optional(),
  contract: contract.optional(),
};

/** As the `fleet` of one piece of evidence, it sets the ledger's fleet aside. */
export const NO_FLEET = "none";

/** What `--fleet`, `--policy` and `--map` give a command. */
export const inputFields = {
  fleet: z.union([text, z.array(text).min(1)]).optional(),
  policy: text.optional(),
  map: mapSchema.optional(),
};

/** What `--plan` gives a command, or else `--recording` and `--where`. */
export const plansField = z.union([text, z.strictObject({ recording: text, where: text.optional() })]);

export const evidenceFields = { shows: text.optional(), needs: features.optional() };

export const selectionFields = { only: patternSchema.optional(), except: patternSchema.optional() };

function limitsIn(pattern: Pattern): number[] {
  const limits = isMapping(pattern) ? [pattern.min, pattern.max] : [pattern];
  return limits.filter((limit) => typeof limit === "number");
}

// A limit in the wrong unit would settle a claim whatever was measured: any number of plans is at least 0.99.
export const countPattern = patternSchema.refine(
  (pattern) => limitsIn(pattern).every((limit) => limit <= 0 || limit >= 1),
  "this is a count, not a share. For 85% of 200, write 170",
);
export const sharePattern = patternSchema.refine(
  (pattern) => limitsIn(pattern).every((limit) => limit <= 1),
  "a share is from 0 to 1, so 10% is 0.1",
);

/** A pattern for at least one of these measured values. `schemaOf` may say more about what suits each. */
export function expectation<Name extends string>(
  names: readonly Name[],
  schemaOf: (name: Name) => typeof patternSchema = () => patternSchema,
) {
  const shape = Object.fromEntries(names.map((name) => [name, schemaOf(name).optional()]));
  return z
    .strictObject(shape as Record<Name, z.ZodOptional<typeof patternSchema>>)
    .refine((expect) => Object.keys(expect).length > 0, `expect at least one of ${names.join(", ")}`);
}
