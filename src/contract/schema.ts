import { z } from "zod";
import { dictionary, value } from "../scenario/schema.js";
import { MOST_TAGS_PER_STEP } from "./contract.js";
import type { ContractMap, WrittenContract } from "./types.js";

// The shape alone. `parseContract` fills in defaults, and finds what makes no sense.

const LIMITS = { rules: 1000, preferences: 20, fields: 100, values: 1000 };

const name = z.string().min(1);
const expression = z.string().trim().min(1);
const milliseconds = z
  .number()
  .int()
  .min(0)
  .max(2 ** 31);
const tagCount = z.number().int().min(0).max(MOST_TAGS_PER_STEP);

function limited<T extends z.ZodType>(item: T, most: number): z.ZodArray<T> {
  return z.array(item).max(most, `this has more than ${most} entries, the limit`);
}

/** One of these words. The first is the default. */
function choice<const Words extends [string, ...string[]]>(words: Words, description: string) {
  return z.enum(words).meta({ description, default: words[0] });
}

function keys<Shape extends Record<string, z.ZodType>>(shape: Shape, description: string) {
  return z.strictObject(shape).partial().describe(description);
}

const ownFields = dictionary(limited(value, LIMITS.values).min(1)).superRefine((fields, context) => {
  const names = Object.keys(fields);
  const refuse = (path: string[], message: string): void => context.addIssue({ code: "custom", path, message });
  if (names.length > LIMITS.fields) refuse([], `this has more than ${LIMITS.fields} fields, the limit`);
  for (const field of ["", "__proto__"]) if (names.includes(field)) refuse([field], "a field cannot have this name");
});

const rule = z.strictObject({
  id: name.describe("Names the rule in reports, in case files and in --require"),
  summary: z.string().optional().describe("The rule in a sentence, for reports"),
  require: expression.describe("CEL over `agent` and `step`. An agent for which it is false must not get the step"),
});

const grace = milliseconds.meta({ description: "How much later the router may notice", default: 0 });

const timeline = keys(
  {
    events: z
      .array(z.enum(["join", "leave", "update", "fail", "cancel", "burst", "wait", "heartbeat", "submit", "finish"]))
      .describe("The events to generate, beside submit and finish"),
    slots: z
      .union([z.boolean(), limited(z.number().int().min(0), LIMITS.values).min(1)])
      .describe("Agents run a limited number of steps at once. A list gives the numbers to draw from"),
    queue: choice(["none", "any", "fifo"], "Whether a step waits for an agent, and in what order steps stop waiting"),
    patience_ms: milliseconds.meta({ description: "How late a router that polls its queue may be", default: 0 }),
    on_leave: choice(["drop", "requeue"], "What becomes of the running steps of an agent that leaves"),
    on_fail: choice(["drop", "retry"], "Whether a failed step may be given again"),
    heartbeat: keys(
      { ttl_ms: milliseconds.min(1).meta({ description: "The longest silence", default: 30_000 }), grace_ms: grace },
      "An agent that has been silent for too long gets no step",
    ),
    breaker: keys(
      {
        failures: z.number().int().min(1).max(100).meta({ description: "The failures that open it", default: 3 }),
        cooldown_ms: milliseconds.min(1).meta({ description: "How long it stays open", default: 60_000 }),
        grace_ms: grace,
        counts: choice(["in-a-row", "window"], "window: it goes by a rate, or by a period of time"),
      },
      "An agent whose steps keep failing gets none for a while",
    ),
    sessions: choice(["none", "sticky", "hashed"], "Whether the steps of one session stay with one agent"),
    spread: expression.describe('CEL over `agent`: its share of the steps. "1" is an even spread'),
  },
  "The router is long-lived, and is sent events",
);

export const contractMapSchema = keys(
  {
    extends: z
      .union([name, z.array(name).min(1).transform(String)])
      .meta({ description: "A preset, features, or both: basic,soft-pins", default: "basic" }),
    tags: keys(
      {
        match: choice(["all", "any"], "Whether an agent needs all of a step's tags, or one of them"),
        spelling: choice(["exact", "case", "normalised"], "case ignores letter case, and normalised separators too"),
        lookalikes: choice(
          ["distinct", "free"],
          "free: the router matches tags loosely, so it is sent none that resemble one another",
        ),
        values: limited(name, LIMITS.values).min(1).describe("Tags are drawn from these, and from near misses of them"),
        per_step: keys({ min: tagCount, max: tagCount }, "How many tags a generated step has"),
      },
      "How tags are matched and generated",
    ),
    uncovered: choice(
      ["refuse", "free"],
      "free: with no eligible agent, any routable one that passes the rules will do",
    ),
    untagged: choice(["serve", "free"], "free: a step with no tags may also be refused, and `prefer` is not judged"),
    fields: keys(
      { agent: ownFields, step: ownFields },
      "Your own fields, each with the values to draw from, the simplest first. null means absent",
    ),
    rules: limited(rule, LIMITS.rules).describe("What must be true of an agent that gets a step"),
    prefer: z
      .union([limited(expression, LIMITS.preferences), expression.transform((only) => [only])])
      .describe("CEL that gives numbers. The highest wins, and each breaks the ties of the one before"),
    retries: keys(
      {
        max_attempts: z.number().int().min(1).describe("The router may stop after this many attempts"),
        repeat: z.boolean().describe("It may try an agent again once it has tried them all"),
      },
      "Limits on the feature `recovery`",
    ),
    skip: z.array(name).describe("Invariants that are not judged"),
    timeline,
  },
  "What a router promises",
) satisfies z.ZodType<ContractMap>;

export const writtenContractSchema = z
  .union([name, contractMapSchema])
  .describe("A preset, features, or both (basic,spelling), or a whole contract") satisfies z.ZodType<WrittenContract>;
