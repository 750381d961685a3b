import type { Contract } from "../../contract/types.js";
import type { Agent, Policy, Step } from "../../scenario/types.js";

export const TAGS = ["file_read", "code_search"] as const;

/** The two tags to enumerate with: the contract's own, if it lists any. */
export function tagsFor({ tags: { values } }: Contract): readonly string[] {
  return values ? [...values, `${values[0]}s`].slice(0, TAGS.length) : TAGS;
}

export type Axis = "agent" | "step" | "tag";

/**
 * The parts of a scenario that a trait is handed. It may change the policy, and only those others that its `over`
 * names.
 */
interface Place {
  agent: Agent;
  step: Step;
  tag: string;
  otherTag: string;
  policy: Policy;
}

/**
 * One small change to a scenario of blank agents and steps, such as "this agent is warm". Different sets of traits must
 * give different scenarios.
 */
export interface Trait {
  /** For the report. Several traits may share one. */
  label: string;
  over: Axis[];
  /**
   * Traits with the same slot exclude each other. With `["has", "agent", "tag"]`, one agent has one tag in at most one
   * spelling.
   */
  slot: [name: string, ...per: Axis[]];
  apply(place: Place): unknown;
}

export function trait(
  label: string,
  over: Axis[],
  apply: Trait["apply"],
  slot: Trait["slot"] = [label, ...over],
): Trait {
  return { label, over, slot, apply };
}

export const declaring = (label: string, write: (tag: string) => string): Trait =>
  trait(label, ["agent", "tag"], ({ agent, tag }) => agent.capabilities.push(write(tag)), ["has", "agent", "tag"]);

export const asking = (label: string, write: (tag: string) => string[]): Trait =>
  trait(label, ["step", "tag"], ({ step, tag }) => step.required_capabilities.push(...write(tag)), [
    "asks",
    "step",
    "tag",
  ]);

export const ofAgent = (label: string, fields: Partial<Agent>): Trait =>
  trait(label, ["agent"], ({ agent }) => Object.assign(agent, fields));

export const ofPolicy = (label: string, fields: Partial<Policy>): Trait =>
  trait(label, [], ({ policy }) => Object.assign(policy, fields));
