import type { EventAbout, Subject } from "./event-table.js";
import type { Move } from "./handoffs/moves.js";

/** A scenario with every default filled in: what a router receives. docs/reference/formats.md describes each field. */
export interface Scenario extends HandoffRun {
  agents: Agent[];
  steps: Step[];
  policy: Policy;
  /** Only under a contract with `timeline`. Without it, each step is submitted in turn. */
  events?: TimelineEvent[];
}

/** What a scenario has under a contract with `handoffs`, in place of steps and a policy. */
export interface HandoffRun {
  /** The agent that runs first. Default: the first. */
  start?: string;
  max_turns?: number;
  input?: string;
  /** What the model answers, in order. Having these is what makes a scenario one of hand-offs. */
  moves?: Move[];
}

/** Something that happens to a long-lived router. `event-table.ts` lists the types, and the fields of each. */
export type TimelineEvent<Member = Agent> = EventAbout<Subject, Member>;

/** The value of a field that a contract declares. Null means absent. */
export type Value = string | number | boolean | null | Value[] | { [key: string]: Value };

export type Attributes = Record<string, Value>;

export interface Agent {
  id: string;
  capabilities: string[];
  routable: boolean;
  provisional: boolean;
  warm: boolean;
  profile?: Profile;
  bid?: BidTable;
  available: boolean;
  prices: Record<string, number>;
  /** Live probes only: the shell command that starts this agent. */
  command?: string;
  /** How many steps it can run at once. Absent: any number. */
  slots?: number;
  /** These six are for hand-offs alone, and `HandoffAgent` describes them. */
  handoffs?: string[];
  parent?: string;
  prompt_has?: string;
  handle?: string;
  answer?: string;
  not_handoffs?: string[];
  attributes?: Attributes;
}

export interface Profile {
  success_rate: number;
  trust_score: number;
  latency_ms: number;
  context_growth_bytes: number;
  avg_cost_per_task: number;
  provisional: boolean;
  capability_stats: Record<string, CapabilityStats>;
}

export interface CapabilityStats {
  success_rate: number;
  trust_score: number;
  sample_count: number;
}

export interface BidTable {
  rules: { keywords: string[]; confidence: number }[];
  otherwise: number;
  reply_ms: number;
}

export interface Step {
  id: string;
  query: string;
  required_capabilities: string[];
  max_energy: number;
  checkpoint_after: boolean;
  preferred_agent?: string;
  agent_pin: string;
  similarity?: Record<string, number>;
  rejects: string[];
  /** Benchmarks only. Never sent to a target. */
  gold?: string[];
  session?: string;
  /** The ids of the steps that must finish before this one is given. */
  after?: string[];
  attributes?: Attributes;
}

export interface Weights {
  success: number;
  trust: number;
  latency: number;
  cost: number;
}

export interface Policy {
  capability_aliases: Record<string, string>;
  canonical_vocab: boolean;
  weights: Weights;
  max_candidates: number;
  per_capability_merit: boolean;
  cheap_energy_max: number;
  merit_floor: number;
  exploration_rate: number;
  seed: number;
  recovery: boolean;
  min_bid: number;
  bid_timeout_ms: number;
  budget_per_task?: number;
}

/** A scenario as files hold it: any default may be left out. */
export interface ScenarioInput extends HandoffRun {
  agents?: AgentInput[];
  steps?: Partial<Step>[];
  policy?: PolicyInput;
  events?: TimelineEvent<AgentInput>[];
}

export type AgentInput = Partial<Omit<Agent, "profile" | "bid">> & {
  id: string;
  profile?: ProfileInput;
  bid?: Partial<BidTable>;
};

export type ProfileInput = Partial<Omit<Profile, "capability_stats">> & {
  capability_stats?: Record<string, Partial<CapabilityStats>>;
};

export type PolicyInput = Partial<Omit<Policy, "weights">> & { weights?: Partial<Weights> };
