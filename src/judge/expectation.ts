import type { FeatureName } from "../contract/types.js";
import type { Tier } from "../scenario/decision.js";
import type { Agent, Step } from "../scenario/types.js";
import type { Admission } from "./admission.js";
import type { Fleet } from "./fleet.js";
import { covering } from "./fleet.js";
import type { Gathered } from "./gathered.js";
import type { State } from "./state.js";
import type { Situation } from "./symptoms.js";

/** What a step asks for, and which agents have it. Tags here are in the one spelling that `fleet.key` gives. */
export interface Demand {
  situation: Exclude<Situation, "any">;
  /** How the tags were resolved: exactly, by an alias, and so on. Absent for a pinned or an untagged step. */
  tier: Tier | undefined;
  /** The asked tags, once resolved. */
  wanted: string[];
  /** The tags that an agent must have. For a step that goes to a generalist, that is the generalist tag. */
  enforced: string[];
  /** The routable agents whose tags match, by id. Under a hard pin: the pinned agent, if it can be had. */
  matching: Map<string, Agent>;
}

/** Who may get one step under the contract. Which of them should win is not settled here. */
export interface Expectation extends Demand {
  fleet: Fleet;
  /** The matching agents that surely pass every admission. If there are any, the step must not be refused. */
  eligible: Map<string, Agent>;
  /** The agents that may get the step, but may also be passed over: those in doubt, and any fallback. */
  tolerated: ReadonlyMap<string, Agent>;
  /**
   * Where the contract allows a fallback: the agents that may get the step without its tags, if they pass the
   * admissions.
   */
  fallback: ReadonlyMap<string, Agent> | undefined;
  /** The ids of the fallback agents, if the contract promises that one of them gets this step. Otherwise none. */
  owedTo: readonly string[];
  /** How many matching agents each admission shut out, by its id, if it shut out any. */
  barredBy: ReadonlyMap<string, number>;
}

/** Why a step cannot be judged. */
export interface Obstacle {
  /** A feature that the contract lacks, and that could change the right answer. */
  lacks?: FeatureName;
  /** Why no contract could say what is right, such as "two aliases collide". */
  ambiguous?: string;
}

/** A feature's hooks into the gate, which settles who may get a step. */
export interface GateHooks {
  /** Changes what a step is taken to ask for, and so which agents match it. Aliases and hard pins work this way. */
  resolve?(demand: Demand, step: Step, state: State): Demand;
  admissions?: Admission[];
  /** The agents that may get the step whatever its tags. If this gives a list, the router may also refuse the step. */
  fallback?(expected: Expectation, step: Step): Agent[] | undefined;
  /** A test of who takes a step that nobody is eligible for. Unlike `fallback`, it is a promise: see `owedTo`. */
  fallbackTest?: Admission;
  obstacle?(expected: Expectation, step: Step, state: State): Obstacle | undefined;
}

type Gate = Gathered<GateHooks>;

const NOBODY: ReadonlyMap<string, Agent> = new Map();
const NO_IDS: readonly string[] = [];
const NOTHING: ReadonlyMap<string, number> = new Map();

/** A demand for all of these tags, exactly as they are. */
export function demandFor(wanted: string[], fleet: Fleet): Demand {
  if (wanted.length === 0)
    return { situation: "untagged", tier: undefined, wanted, enforced: [], matching: covering(fleet, []) };
  const known = wanted.every((tag) => fleet.vocabulary.has(tag));
  const matching = known ? covering(fleet, wanted) : new Map<string, Agent>();
  if (matching.size > 0) return { situation: "covered", tier: "exact", wanted, enforced: wanted, matching };
  return { situation: known ? "fleet-only" : "unknown-tag", tier: "unsatisfiable", wanted, enforced: [], matching };
}

export function demandOf(step: Step, state: State, suite: Gate): Demand {
  const { fleet } = state;
  let demand = demandFor(step.required_capabilities.map(fleet.key), fleet);
  for (const resolve of suite.resolve) demand = resolve(demand, step, state);
  return demand;
}

export function expectationOf(step: Step, state: State, suite: Gate): Expectation {
  const { fleet } = state;
  const demand = demandOf(step, state, suite);

  const { situation, tier, wanted, enforced, matching } = demand;
  const expected: Expectation = {
    situation,
    tier,
    wanted,
    enforced,
    matching,
    fleet,
    eligible: matching,
    tolerated: NOBODY,
    fallback: undefined,
    owedTo: NO_IDS,
    barredBy: NOTHING,
  };
  admit(expected, step, state, suite.admissions);
  return withFallback(expected, step, state, suite);
}

/**
 * Sorts the matching agents into eligible, in doubt and shut out. If all are admitted, as on most steps, it allocates
 * nothing.
 */
function admit(expected: Expectation, step: Step, state: State, admissions: Admission[]): void {
  let eligible: Map<string, Agent> | undefined;
  let doubted: Map<string, Agent> | undefined;
  let barredBy: Map<string, number> | undefined;
  for (const agent of expected.matching.values()) {
    let worst = "yes";
    for (const { id, admits } of admissions) {
      const answer = admits(agent, step, state);
      if (answer === "yes") continue;
      if (worst !== "no") worst = answer;
      if (answer !== "no") continue;
      barredBy ??= new Map();
      barredBy.set(id, (barredBy.get(id) ?? 0) + 1);
    }
    if (worst === "yes") continue;
    eligible ??= new Map(expected.matching);
    eligible.delete(agent.id);
    if (worst !== "doubt") continue;
    doubted ??= new Map();
    doubted.set(agent.id, agent);
  }
  expected.eligible = eligible ?? expected.matching;
  expected.tolerated = doubted ?? NOBODY;
  expected.barredBy = barredBy ?? NOTHING;
}

function withFallback(expected: Expectation, step: Step, state: State, suite: Gate): Expectation {
  let free: Agent[] | undefined;
  for (const fallbackOf of suite.fallback) free ??= fallbackOf(expected, step);
  const test = expected.eligible.size === 0 && expected.situation !== "pinned" ? suite.fallbackTest[0] : undefined;
  if (!free && !test) return expected;

  const isBarred = (agent: Agent, by: Admission[]): boolean =>
    by.some((one) => one.admits(agent, step, state) === "no");
  const isSure = (agent: Agent, by: Admission[]): boolean =>
    by.every((one) => one.admits(agent, step, state) === "yes");
  const promised = test ? expected.fleet.members.flatMap(({ agent }) => (isBarred(agent, [test]) ? [] : agent)) : [];
  const agents = [...(free ?? []), ...promised];
  const admitted = agents.filter((agent) => !isBarred(agent, suite.admissions));
  // An agent that is only full or unwell is still eligible in many routers' eyes, and then they do not fall back.
  const rules = suite.admissions.filter(({ condition }) => !condition);
  const isOwed = test && !free && [...expected.matching.values()].every((agent) => isBarred(agent, rules));
  const byId = (some: Agent[]): Map<string, Agent> => new Map(some.map((agent) => [agent.id, agent]));
  return {
    ...expected,
    eligible: new Map(),
    tolerated: byId([...expected.tolerated.values(), ...admitted]),
    fallback: byId(agents),
    owedTo: isOwed
      ? admitted.filter((agent) => isSure(agent, [test, ...suite.admissions])).map(({ id }) => id)
      : NO_IDS,
  };
}

/** A lacking feature is reported ahead of an ambiguity, since the user can do something about it. */
export function obstacleTo(step: Step, state: State, expected: Expectation, suite: Gate): Obstacle | undefined {
  let first: Obstacle | undefined;
  for (const hook of suite.obstacle) {
    const obstacle = hook(expected, step, state);
    if (obstacle?.lacks) return obstacle;
    first ??= obstacle;
  }
  return first;
}
