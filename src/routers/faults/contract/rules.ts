import type { Contract } from "../../../contract/contract.js";
import { mapValues } from "../../../scenario/records.js";
import type { Agent, Step, Value } from "../../../scenario/types.js";
import { HEADROOM, LIMITS, NAMING, REGIONS, TENANCY } from "./contracts.js";
import { type ContractFault, withoutRules } from "./fault.js";

/** For `mistakes`: each rule's expression is edited. */
function rewriting(edit: (source: string, at: number) => string): ContractFault["mistakes"] {
  return ({ rules }) => ({ rules: rules.map((rule, at) => ({ ...rule, require: edit(rule.require, at) })) });
}

/** For `parts`: the rules see other values in the own fields of the agent, or of the step. */
function misreadingFields(of: "agent" | "step", change: (value: Value) => Value): ContractFault["parts"] {
  const misread = <T extends Agent | Step>(subject: T, kind: string): T =>
    kind === of ? { ...subject, attributes: mapValues(subject.attributes ?? {}, change) } : subject;
  return (sound) => ({
    allows: (agent, request) =>
      sound.allows(misread(agent, "agent"), { ...request, step: misread(request.step, "step") }),
  });
}

function lacksField({ attributes }: Agent | Step, fields: Contract["fields"]["agent"]): boolean {
  return Object.keys(fields).some((name) => (attributes?.[name] ?? null) === null);
}

export const ruleFaults: ContractFault[] = [
  {
    name: "first-rule-dropped",
    summary: "The first rule is never checked.",
    invariant: "stays-in-region",
    contract: TENANCY,
    mistakes: ({ rules }) => ({ rules: rules.slice(1) }),
  },
  {
    name: "last-rule-dropped",
    summary: "The loop over the rules stops one short.",
    invariant: "reserved-for-urgent",
    contract: TENANCY,
    mistakes: ({ rules }) => ({ rules: rules.slice(0, -1) }),
  },
  {
    name: "rule-inverted",
    summary: "The first rule keeps the agents that it should shut out.",
    invariant: "stays-in-region",
    contract: TENANCY,
    mistakes: rewriting((source, at) => (at === 0 ? `!(${source})` : source)),
  },
  {
    name: "any-rule-suffices",
    summary: "An agent that passes one rule is taken to pass them all.",
    invariant: "own-tenant",
    contract: TENANCY,
    mistakes: ({ rules }) => ({
      rules: rules.map((rule) => ({ ...rule, require: rules.map(({ require }) => `(${require})`).join(" || ") })),
    }),
  },
  {
    name: "rules-yield-when-empty",
    summary: "When the rules leave nobody, they are set aside.",
    invariant: "stays-in-region",
    contract: TENANCY,
    parts: (sound) => ({
      eligible(tags, request) {
        const agents = sound.eligible(tags, request);
        return agents.length > 0 ? agents : sound.eligible(tags, withoutRules(request));
      },
    }),
  },
  {
    name: "sole-match-skips-rules",
    summary: "If the tags match just one agent, it gets the step unchecked.",
    invariant: "own-tenant",
    contract: TENANCY,
    parts: (sound) => ({
      eligible(tags, request) {
        const matching = sound.eligible(tags, withoutRules(request));
        return matching.length === 1 ? matching : sound.eligible(tags, request);
      },
    }),
  },
  {
    name: "rules-after-choice",
    summary: "An agent is chosen first, and the step is refused if a rule then shuts it out.",
    invariant: "no-false-refusal",
    contract: TENANCY,
    parts: (sound) => ({
      eligible(tags, request) {
        const [first] = sound.eligible(tags, withoutRules(request));
        return first && sound.allows(first, request) ? sound.eligible(tags, request) : [];
      },
    }),
  },
  {
    name: "untagged-skips-rules",
    summary: "A step with no tags is not held to the rules.",
    invariant: "stays-in-region",
    contract: REGIONS,
    parts: (sound) => ({
      allows: (agent, request) => request.step.required_capabilities.length === 0 || sound.allows(agent, request),
    }),
  },
  {
    name: "hard-pin-skips-rules",
    summary: "A hard pin gets round the rules as well as the tags.",
    invariant: "stays-in-region",
    contract: { extends: "hard-pins", ...REGIONS },
    parts: (sound) => ({ pinned: (request) => sound.pinned(withoutRules(request)) }),
  },
  {
    name: "soft-pin-skips-rules",
    summary: "A soft-pinned agent needs the tags, but is not held to the rules.",
    invariant: "stays-in-region",
    contract: { extends: "soft-pins", ...REGIONS },
    parts: (sound) => ({
      allows: (agent, request) => agent.id === request.step.preferred_agent || sound.allows(agent, request),
    }),
  },
  {
    name: "fallback-skips-rules",
    summary: "The default agent is not held to the rules.",
    invariant: "stays-in-region",
    contract: { uncovered: "free", ...REGIONS },
    parts: (sound) => ({ fallback: (request) => sound.fallback(withoutRules(request)) }),
  },
  {
    name: "generalist-skips-rules",
    summary: "A generalist that stands in is not held to the rules.",
    invariant: "stays-in-region",
    contract: { extends: "generalists", ...REGIONS },
    parts: (sound) => ({
      eligible: (tags, request) =>
        sound.eligible(tags, sound.resolve(request).tier === "generalist" ? withoutRules(request) : request),
    }),
  },
  {
    name: "retry-skips-rules",
    summary: "A retry may go to any agent whose tags match.",
    invariant: "stays-in-region",
    contract: { extends: "recovery", ...REGIONS },
    parts: (sound) => ({
      attempts(first, ranking, request) {
        const barred = sound
          .eligible(request.step.required_capabilities, withoutRules(request))
          .filter((agent) => !sound.allows(agent, request));
        return sound.attempts(first, [...ranking, ...barred.map((agent) => ({ agent, merit: 0 }))], request);
      },
    }),
  },
  {
    name: "rules-cached-by-agent",
    summary: "An agent that passed the rules for one step is taken to pass them for the rest of the plan.",
    invariant: "stays-in-region",
    contract: REGIONS,
    parts: (sound) => ({ allows: (agent, request) => request.loadOf(agent) > 0 || sound.allows(agent, request) }),
  },
  {
    name: "absent-agent-field-passes",
    summary: "An agent that lacks one of its fields is let through.",
    invariant: "stays-in-region",
    contract: REGIONS,
    parts: (sound, { fields }) => ({
      allows: (agent, request) => lacksField(agent, fields.agent) || sound.allows(agent, request),
    }),
  },
  {
    name: "absent-step-field-blocks",
    summary: "A step that lacks one of its fields is allowed nobody.",
    invariant: "no-false-refusal",
    contract: REGIONS,
    parts: (sound, { fields }) => ({
      allows: (agent, request) => !lacksField(request.step, fields.step) && sound.allows(agent, request),
    }),
  },
  {
    name: "zero-taken-for-absent",
    summary: "An agent's field that is 0 is read as absent.",
    invariant: "fits-context",
    contract: LIMITS,
    parts: misreadingFields("agent", (value) => (value === 0 ? null : value)),
  },
  {
    name: "first-of-list-only",
    summary: "Only the first item of an agent's list is read.",
    invariant: "no-false-refusal",
    contract: TENANCY,
    parts: misreadingFields("agent", (value) => (Array.isArray(value) ? value.slice(0, 1) : value)),
  },
  {
    name: "step-number-rounded",
    summary: "A step's number is rounded down to a whole thousand.",
    invariant: "fits-context",
    contract: LIMITS,
    parts: misreadingFields("step", (value) => (typeof value === "number" ? value - (value % 1000) : value)),
  },
  {
    name: "bound-excluded",
    summary: "`>=` and `<=` are written as `>` and `<`.",
    invariant: "no-false-refusal",
    contract: TENANCY,
    mistakes: rewriting((source) => source.replace(/([<>])=/g, "$1")),
  },
  {
    name: "bound-included",
    summary: "`>` and `<` are written as `>=` and `<=`.",
    invariant: "two-at-most",
    contract: LIMITS,
    mistakes: rewriting((source) => source.replace(/([<>])(?!=)/g, "$1=")),
  },
  {
    name: "threshold-one-low",
    summary: "A whole number after `>=` or `>` is one too low.",
    invariant: "reserved-for-urgent",
    contract: TENANCY,
    mistakes: rewriting((source) => source.replace(/(?<=>=?\s*)\d+(?![\d.])/g, (bound) => `${Number(bound) - 1}`)),
  },
  {
    name: "factor-too-high",
    summary: "A fraction that multiplies a field is 0.001 too high.",
    invariant: "leaves-room",
    contract: HEADROOM,
    mistakes: rewriting((source) => source.replace(/0\.\d+(?=\s*\*)/g, (factor) => `(${factor} + 0.001)`)),
  },
  {
    name: "share-too-high",
    summary: "A fraction after `<` is 0.05 too high.",
    invariant: "not-swamped",
    contract: HEADROOM,
    mistakes: rewriting((source) => source.replace(/(?<=<\s*)0\.\d+/g, (share) => `(${share} + 0.05)`)),
  },
  {
    name: "named-agent-skips-rules",
    summary: "An agent that a field of the step names is not held to the rules.",
    invariant: "licensed",
    contract: NAMING,
    parts: (sound) => ({
      allows: (agent, request) =>
        Object.values(request.step.attributes ?? {}).includes(agent.id) || sound.allows(agent, request),
    }),
  },
  {
    name: "any-item-suffices",
    summary: "An agent that has one item of a step's list is taken to have them all.",
    invariant: "licensed",
    contract: NAMING,
    mistakes: rewriting((source) => source.replace(/^([\w.]+)\.all\(/, "size($1) == 0 || $1.exists(")),
  },
  {
    name: "rules-blind-to-load",
    summary: "The rules see every agent as idle.",
    invariant: "two-at-most",
    contract: LIMITS,
    parts: (sound) => ({ allows: (agent, request) => sound.allows(agent, { ...request, loadOf: () => 0 }) }),
  },
];
