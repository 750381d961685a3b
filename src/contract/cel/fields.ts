import type { Value } from "../../scenario/types.js";
import type { Frame, Program, Subject } from "./program.js";
import { BOOL, either, listOf, mapOf, NUMBER, record, STRING, type Type, typeOf } from "./types.js";

const NAMES = listOf(STRING);
const STATS = { success_rate: NUMBER, trust_score: NUMBER };

/** The fields that a target is sent, and `agent.load`, which the judge counts. */
const BUILT_IN: Record<Subject, Record<string, Type>> = {
  agent: {
    id: STRING,
    capabilities: NAMES,
    routable: BOOL,
    provisional: BOOL,
    warm: BOOL,
    available: BOOL,
    prices: mapOf(NUMBER),
    slots: NUMBER,
    load: NUMBER,
    profile: record({
      ...STATS,
      latency_ms: NUMBER,
      context_growth_bytes: NUMBER,
      avg_cost_per_task: NUMBER,
      provisional: BOOL,
      capability_stats: mapOf(record({ ...STATS, sample_count: NUMBER })),
    }),
    bid: record({
      rules: listOf(record({ keywords: NAMES, confidence: NUMBER })),
      otherwise: NUMBER,
      reply_ms: NUMBER,
    }),
  },
  step: {
    id: STRING,
    query: STRING,
    required_capabilities: NAMES,
    max_energy: NUMBER,
    checkpoint_after: BOOL,
    preferred_agent: STRING,
    agent_pin: STRING,
    similarity: mapOf(NUMBER),
    rejects: NAMES,
    session: STRING,
  },
};

/** Under `handoffs`, an agent has only these. */
const OF_HANDOFF_AGENTS: Record<string, Type> = { id: STRING, routable: BOOL };
/** There the step is a hand-off, which holds these as if they were declared. */
const OF_A_HANDOFF: Record<string, Value[]> = { from: [""], path: [[""]] };

/** The fields that an expression can read of the agent or the step. A declared field hides a built-in one of its name. */
export function fieldsOf(
  subject: Subject,
  own: Readonly<Record<string, Value[]>>,
  ofHandoffs = false,
): Map<string, Program> {
  const builtIn = !ofHandoffs ? BUILT_IN[subject] : subject === "agent" ? OF_HANDOFF_AGENTS : {};
  const declared = ofHandoffs && subject === "step" ? OF_A_HANDOFF : own;
  const of = subject === "agent" ? (frame: Frame) => frame.agent : (frame: Frame) => frame.step;
  // Steps come in many shapes and agents in few, and a place in the code that sees both is slow for both.
  const ownOf =
    subject === "agent" ? (frame: Frame) => frame.agent.attributes : (frame: Frame) => frame.step.attributes;
  const fields = new Map<string, Program>();
  for (const [name, type] of Object.entries(builtIn)) {
    const run = (frame: Frame): unknown => (of(frame) as unknown as Record<string, unknown>)[name] ?? null;
    fields.set(name, { type, cost: 1, run: name === "load" ? (frame) => frame.load : run });
  }
  for (const [name, values] of Object.entries(declared)) {
    const inherited = name in Object.prototype;
    const run = (frame: Frame): unknown => {
      const attributes = ownOf(frame);
      return !attributes || (inherited && !Object.hasOwn(attributes, name)) ? null : (attributes[name] ?? null);
    };
    fields.set(name, { type: declaredType(values), cost: 1, run });
  }
  return fields;
}

/** The type of a declared field, from its listed values. `[null]` shows no type, so such a field may hold anything. */
export function declaredType(values: readonly Value[]): Type {
  const type = either(values.map(typeOf));
  return type.kind === "null" ? { ...type, kind: "any" } : type;
}
