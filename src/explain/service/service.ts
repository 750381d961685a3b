import {
  type Demand,
  demandOf,
  type Expectation,
  expectationOf,
  type Obstacle,
  obstacleTo,
} from "../../judge/expectation.js";
import { type Fleet, fleetOf } from "../../judge/fleet.js";
import type { JudgingSuite } from "../../judge/hooks.js";
import { type State, stateAfter } from "../../judge/state.js";
import type { Agent, Policy, Step } from "../../scenario/types.js";
import { type Candidates, Roster, type Takers } from "./roster.js";

/** What an idle fleet does with one step. `only` and `doubted` are set only if it is served. */
export interface Fate extends Takers {
  status: "served" | "fallback" | "dead";
  situation: Demand["situation"];
  /** The step's tags after any aliases, in the spelling that `fleet.key` gives. Empty under a hard pin. */
  wanted: string[];
}

/** What is the same for all steps with the same tags and pin. */
interface Request extends Pick<Fate, "situation" | "wanted"> {
  matching: Candidates;
  fallback?: Candidates;
}

/** In these, the matching agents are those that the step asked for. In the others they are generalists, if there are any. */
const AS_ASKED: Fate["situation"][] = ["covered", "untagged", "pinned"];
const MOST_REQUESTS = 200_000;
const FEW_AGENTS = 16;
const KEEP_ONE_IN = 16;
const NOBODY = new Map<string, never>();

/** Requests are found tag by tag, which is much faster than joining the tags into one key. */
interface Branch {
  request: Request | undefined;
  next: Map<string | symbol, Branch> | undefined;
}

const PINNED = Symbol();
const newBranch = (): Branch => ({ request: undefined, next: undefined });

function pathOf({ required_capabilities: tags, preferred_agent: pin, agent_pin }: Step): (string | symbol)[] {
  return pin ? [...tags, PINNED, pin, agent_pin] : tags;
}

function branchOf(parent: Branch, key: string | symbol): Branch {
  parent.next ??= new Map();
  let branch = parent.next.get(key);
  if (!branch) {
    branch = newBranch();
    parent.next.set(key, branch);
  }
  return branch;
}

const asWritten = (tag: string): string => tag;

/**
 * Says whether an idle fleet serves a step. The suite settles who matches, who is admitted and who is a fallback, so this
 * knows no feature. It asks as little as it can, since there may be a million steps.
 */
export class Service {
  readonly fleet: Fleet;
  readonly state: State;
  readonly roster: Roster;
  /** Under a contract that promises a fallback: the whole fleet, held to that test as well. */
  private readonly promised?: { roster: Roster; everyone: Candidates };
  private requests = newBranch();
  private remembered = 0;
  private misses = 0;
  private lastFallback?: [agents: Agent[], candidates: Candidates];
  private asJudged?: State;

  constructor(
    readonly agents: Agent[],
    readonly policy: Policy,
    readonly suite: JudgingSuite,
  ) {
    const { admissions, fallbackTest, contract } = suite;
    // Where spelling is not promised, the judge accuses no router over it. A plan, though, cannot count on it.
    this.state = this.idle(contract.tags.spelling === "exact" ? asWritten : suite.tagKey);
    this.fleet = this.state.fleet;
    this.roster = new Roster(admissions, contract, this.state);
    if (fallbackTest.length === 0) return;
    const roster = new Roster([...fallbackTest, ...admissions], contract, this.state);
    this.promised = { roster, everyone: roster.candidatesOf(agents) };
  }

  /** Throws `Unevaluable` if a rule fails on this step. */
  fateOf(step: Step): Fate {
    const request = this.requestOf(step);
    const { situation, wanted } = request;
    const takers = this.roster.offer(request.matching, step);
    if (takers && AS_ASKED.includes(situation))
      return { status: "served", situation, wanted, only: takers.only, doubted: takers.doubted };
    const status = takers || this.fallsBack(request, step) ? "fallback" : "dead";
    return { status, situation, wanted, only: undefined, doubted: undefined };
  }

  /** The routable agents that the step's tags or pin point to, whether or not they are admitted. */
  matching(step: Step): Agent[] {
    const { situation, matching } = this.requestOf(step);
    return AS_ASKED.includes(situation) ? matching.all.map(({ agent }) => agent) : [];
  }

  /** Whether a feature that the contract lacks could change the fate of this step. */
  obstacleTo(step: Step): Obstacle | undefined {
    this.asJudged ??= this.idle(this.suite.tagKey);
    const state = { ...this.asJudged, scenario: { ...this.asJudged.scenario, steps: [step] } };
    return obstacleTo(step, state, expectationOf(step, state, this.suite), this.suite);
  }

  /** The routable agents that could take none of the steps asked about so far. */
  unusedAgents(): Agent[] {
    return this.agents.filter(
      (agent) => agent.routable && !this.roster.hasUsed(agent) && !this.promised?.roster.hasUsed(agent),
    );
  }

  private idle(key: Fleet["key"]): State {
    const { agents, policy } = this;
    return stateAfter(0, [], { agents, steps: [], policy }, fleetOf({ agents }, key));
  }

  private fallsBack(request: Request, step: Step): boolean {
    if (request.situation !== "pinned" && this.promised?.roster.offer(this.promised.everyone, step)) return true;
    if (this.suite.fallback.length === 0) return false;
    request.fallback ??= this.fallbackFor(step);
    return this.roster.offer(request.fallback, step) !== undefined;
  }

  private requestOf(step: Step): Request {
    const path = pathOf(step);
    let found: Branch | undefined = this.requests;
    for (const key of path) found = found?.next?.get(key);
    if (found?.request) return found.request;

    const tags = step.required_capabilities;
    const isCostly = tags.every((tag) => this.mostAgentsWith(tag) > FEW_AGENTS);
    if (isCostly && tags.some((tag, at) => tag < (tags[at - 1] ?? ""))) return this.likeSorted(step);
    const { situation, wanted, matching } = demandOf(step, this.state, this.suite);
    const request = { situation, wanted, matching: this.roster.candidatesOf(matching.values()), fallback: undefined };
    // Plans combine rare tags in very many ways, and keeping them all is slow. A combination that comes often is soon kept.
    if (!isCostly && matching.size <= FEW_AGENTS && ++this.misses % KEEP_ONE_IN !== 0) return request;
    if (this.remembered++ === MOST_REQUESTS) [this.requests, this.remembered] = [newBranch(), 1];
    path.reduce(branchOf, this.requests).request = request;
    return request;
  }

  private mostAgentsWith(tag: string): number {
    const { holders, members, key } = this.fleet;
    return holders ? (holders.get(key(tag))?.length ?? 0) : members.length;
  }

  /** The order of a step's tags makes no difference to who matches, so one search of the fleet serves for every order. */
  private likeSorted(step: Step): Request {
    const tags = step.required_capabilities;
    const sorted = [...tags].sort();
    const { situation, wanted, matching, fallback } = this.requestOf({ ...step, required_capabilities: sorted });
    const reordered = wanted.map((_, at) => wanted[sorted.indexOf(tags[at] as string)] as string);
    return { situation, wanted: reordered, matching, fallback };
  }

  /** Most steps have the same fallback, which may be the whole fleet, so they share one list. */
  private fallbackFor(step: Step): Candidates {
    const { situation, tier, wanted, enforced, matching } = demandOf(step, this.state, this.suite);
    // Written out, since spreading the demand takes several times as long.
    const expected: Expectation = {
      situation,
      tier,
      wanted,
      enforced,
      matching,
      fleet: this.fleet,
      eligible: NOBODY,
      tolerated: NOBODY,
      fallback: undefined,
      owedTo: [],
      barredBy: NOBODY,
    };
    let agents: Agent[] | undefined;
    for (const fallbackOf of this.suite.fallback) agents ??= fallbackOf(expected, step);
    if (!agents) return this.roster.candidatesOf([]);
    const [last] = this.lastFallback ?? [];
    if (last?.length !== agents.length || agents.some((agent, at) => agent !== last[at]))
      this.lastFallback = [agents, this.roster.candidatesOf(agents)];
    return (this.lastFallback as [Agent[], Candidates])[1];
  }
}
