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
const NOBODY = new Map<string, never>();

/** Requests are found tag by tag, which is much faster than joining the tags into one key. */
interface Branch {
  request: Request | undefined;
  next: Map<string | symbol, Branch> | undefined;
}

const PINNED = Symbol();
const newBranch = (): Branch => ({ request: undefined, next: undefined });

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
    const { required_capabilities: tags, preferred_agent: pin } = step;
    if (this.remembered === MOST_REQUESTS) [this.requests, this.remembered] = [newBranch(), 0];
    let branch = this.requests;
    for (const tag of tags) branch = branchOf(branch, tag);
    if (pin) branch = branchOf(branchOf(branchOf(branch, PINNED), pin), step.agent_pin);
    if (!branch.request) {
      const { situation, wanted, matching } = demandOf(step, this.state, this.suite);
      branch.request = {
        situation,
        wanted,
        matching: this.roster.candidatesOf(matching.values()),
        fallback: undefined,
      };
      this.remembered++;
    }
    return branch.request;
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
