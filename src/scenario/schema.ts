// zod is imported as a namespace, so that the HTML page bundles only the parts of it that are used.
import * as z from "zod";
import { defaults } from "./defaults.js";
import { type Subject, typesAbout } from "./event-table.js";
import { moveSchema } from "./handoffs/schema.js";
import type { AgentInput, PolicyInput, ScenarioInput, Step, TimelineEvent, Value } from "./types.js";

// These schemas only validate. Defaults live in defaults.ts, and are shown to editors from there.

const rate = z.number().min(0).max(1);
const amount = z.number().min(0);
const count = z.number().int().min(0);
const names = z.array(z.string());

/** A map from any text to such values. `z.record` will not do, as it drops an agent or a tag named `__proto__`. */
export function dictionary<T>(value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  const { $schema: _, ...additionalProperties } = z.toJSONSchema(value, { io: "input" });
  return z
    .unknown()
    .superRefine((input, context) => {
      if (typeof input !== "object" || input === null || Array.isArray(input)) {
        return context.addIssue({ code: "invalid_type", expected: "record", input });
      }
      for (const [key, entry] of Object.entries(input)) {
        for (const issue of value.safeParse(entry).error?.issues ?? []) {
          context.addIssue({ ...issue, path: [key, ...issue.path] });
        }
      }
    })
    .meta({ type: "object", additionalProperties }) as z.ZodType<Record<string, T>>;
}

/** An object with no unknown key, whose fields may all be left out. */
function fields<Shape extends Record<string, z.ZodType>>(shape: Shape, base: object) {
  const documented = Object.entries(shape).map(([key, field]) => [
    key,
    key in base ? field.meta({ ...field.meta(), default: Reflect.get(base, key) }) : field,
  ]);
  return z.strictObject(Object.fromEntries(documented) as Shape).partial();
}

export const value = z
  .unknown()
  .refine(isValue, "give text, a number, true, false, null, a list or a map") as z.ZodType<Value>;

const attributes = dictionary(value).describe("The fields that a contract declares");

function isValue(value: unknown): boolean {
  if (typeof value === "object") return value === null || Object.values(value).every(isValue);
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

const statsSchema = fields({ success_rate: rate, trust_score: rate, sample_count: count }, defaults.stats());

const profileSchema = fields(
  {
    success_rate: rate,
    trust_score: rate,
    latency_ms: amount.describe("0: not measured"),
    context_growth_bytes: amount,
    avg_cost_per_task: amount.describe("Money. 0: none recorded"),
    provisional: z.boolean().describe("Too little verified history"),
    capability_stats: dictionary(statsSchema),
  },
  defaults.profile(),
);

const bidSchema = fields(
  {
    rules: z.array(z.strictObject({ keywords: names, confidence: z.number() })),
    otherwise: z.number(),
    reply_ms: amount,
  },
  defaults.bid(),
);

export const agentSchema = fields(
  {
    capabilities: names.describe("Tags as declared, in any spelling"),
    routable: z.boolean().describe("false: never given a step"),
    provisional: z.boolean().describe("Registered, not vetted yet"),
    warm: z.boolean().describe("Its process runs before the first step"),
    profile: profileSchema.describe("Absent: no track record"),
    bid: bidSchema.describe("Auction only"),
    available: z.boolean().describe("Market only"),
    prices: dictionary(amount),
    command: z.string().describe("Live probes only: the shell command that starts the agent"),
    slots: count.describe("Timelines only: how many steps it can run at once. Absent: any number"),
    handoffs: names.describe("Hand-offs only: the agents that it may hand off to"),
    parent: z.string().describe("Hand-offs only: its parent in a tree"),
    prompt_has: z.string().min(1).describe("Hand-offs only: a piece of its instructions that no other agent's have"),
    handle: z.string().min(1).describe("Hand-offs only: the name of the tool that hands off to it"),
    answer: z.string().min(1).describe("Hand-offs only: the whole answer that hands off to it, where no tool does"),
    not_handoffs: names.describe("Hand-offs only: its tools that look like hand-offs, and are none"),
    attributes,
  },
  defaults.agent(),
).extend({ id: z.string().min(1) }) satisfies z.ZodType<AgentInput>;

const { id: _positional, ...stepDefaults } = defaults.step(0);

export const stepSchema = fields(
  {
    id: z.string().min(1).describe("Default: s1, s2, ... by position"),
    query: z.string(),
    required_capabilities: names,
    max_energy: amount.describe("The step's budget. 0: none stated"),
    checkpoint_after: z.boolean().describe("A checker will judge the result"),
    preferred_agent: z.string(),
    agent_pin: z.string().describe('Only "hard", in capitals or not, makes the pin binding'),
    similarity: dictionary(z.number()),
    rejects: names.describe("Agents whose result the checker would reject"),
    gold: names.describe("Benchmarks only: the right agents"),
    session: z.string().describe("Timelines only: steps of one session should stay with one agent"),
    after: names.describe("Timelines only: the steps, submitted earlier, that must finish before this one is given"),
    attributes,
  },
  stepDefaults,
) satisfies z.ZodType<Partial<Step>>;

export const policySchema = fields(
  {
    capability_aliases: dictionary(z.string()),
    canonical_vocab: z.boolean().describe("Makes the gate of cambrian and auction ignore spelling"),
    weights: fields(
      { success: z.number(), trust: z.number(), latency: z.number(), cost: z.number() },
      defaults.policy().weights,
    ),
    max_candidates: count.describe("0: no cap"),
    per_capability_merit: z.boolean(),
    cheap_energy_max: amount.describe("0: cheapest-competent selection is off"),
    merit_floor: z.number(),
    exploration_rate: rate,
    seed: z.number().int(),
    recovery: z.boolean(),
    min_bid: z.number(),
    bid_timeout_ms: amount,
    budget_per_task: amount.describe("Market only. Absent: no cap"),
  },
  defaults.policy(),
) satisfies z.ZodType<PolicyInput>;

function uniqueIds(noun: string): (items: { id?: string }[], context: z.RefinementCtx) => void {
  return (items, context) => {
    const seen = new Set<string>();
    items.forEach(({ id }, index) => {
      const name = id ?? defaults.step(index).id;
      if (seen.has(name)) {
        context.addIssue({
          code: "custom",
          path: [index, "id"],
          message: `two ${noun} have the id ${JSON.stringify(name)}`,
        });
      }
      seen.add(name);
    });
  };
}

export const agentsSchema = z.array(agentSchema).superRefine(uniqueIds("agents"));
export const stepsSchema = z.array(stepSchema).superRefine(uniqueIds("steps"));

const EVENT_FIELDS: Record<Subject, z.ZodRawShape> = {
  step: { step: z.string(), final: z.boolean().optional().describe("For `fail` only: no retry can cure this failure") },
  steps: { steps: names },
  registration: { agent: agentSchema },
  member: { agent: z.string() },
  time: {
    ms: z
      .number()
      .refine((ms) => ms >= 0, "time cannot run backwards")
      .meta({ minimum: 0 }),
  },
  router: {},
};

const eventsBySubject = Object.entries(EVENT_FIELDS).flatMap(([subject, shape]) => {
  const types = typesAbout(subject as Subject);
  return types.length > 0 ? z.strictObject({ type: z.literal(types), ...shape }) : [];
});

const eventSchema = z.discriminatedUnion(
  "type",
  eventsBySubject as z.ZodObject[] as [z.ZodObject],
) as unknown as z.ZodType<TimelineEvent<AgentInput>>;

export const scenarioSchema = z
  .strictObject({
    agents: agentsSchema,
    steps: stepsSchema,
    policy: policySchema,
    events: z.array(eventSchema),
    start: z.string().describe("Hand-offs only: the agent that runs first. Default: the first"),
    max_turns: count.min(1).describe("Hand-offs only: the limit on turns. Default: 50"),
    input: z.string().describe("Hand-offs only: what the user asks"),
    moves: z.array(moveSchema).describe("Hand-offs only: what the model answers, in order"),
  })
  .partial() satisfies z.ZodType<ScenarioInput>;
