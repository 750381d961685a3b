import type { Contract } from "../../contract/contract.js";
import type { Admission } from "../../judge/hooks.js";
import type { State } from "../../judge/state.js";
import type { Agent, Step } from "../../scenario/types.js";
import { type Group, IdleAdmissions, type Verdict } from "./idle-admissions.js";

interface Member {
  agent: Agent;
  group?: Group;
  /** Whether it could take some step so far. */
  used: boolean;
}

/** The agents that may take a step if the admissions let them. */
export interface Candidates {
  all: Member[];
  unused: Member[];
}

/** What is worth knowing of the agents that can take a step. */
export interface Takers {
  /** The agent that can, if no other can. */
  only?: Agent;
  /** One of them, if the contract is in doubt about them all, as when they are marked unavailable. */
  doubted?: Agent;
}

/** Offers steps to idle agents under one list of admissions, and notes which agents could ever take one. */
export class Roster {
  private readonly admissions: IdleAdmissions;
  private readonly members = new Map<Agent, Member>();

  constructor(admissions: Admission[], contract: Contract, state: State) {
    this.admissions = new IdleAdmissions(admissions, contract, state);
  }

  candidatesOf(agents: Iterable<Agent>): Candidates {
    const all: Member[] = [];
    for (const agent of agents) if (agent.routable) all.push(this.memberOf(agent));
    return { all, unused: all };
  }

  /** Undefined if no candidate is admitted. Once two are, only those that were never used need still be asked. */
  offer(candidates: Candidates, step: Step): Takers | undefined {
    let first: Agent | undefined;
    let admitted = 0;
    let isSure = false;
    for (const member of candidates.all) {
      const answer = this.answerFor(member, step);
      if (answer === "no") continue;
      first ??= member.agent;
      isSure ||= answer === "yes";
      if (++admitted > 1 && isSure) break;
    }
    if (admitted === 0) return undefined;
    let anyUsed = false;
    for (const member of candidates.unused) {
      member.used ||= this.answerFor(member, step) !== "no";
      anyUsed ||= member.used;
    }
    if (anyUsed) candidates.unused = candidates.unused.filter(({ used }) => !used);
    return { only: admitted === 1 ? first : undefined, doubted: isSure ? undefined : first };
  }

  groupOf(agent: Agent, step: Step): Group {
    return this.groupOfMember(this.memberOf(agent), step);
  }

  verdictOn(agent: Agent, step: Step): Verdict {
    return this.admissions.verdictOn(this.groupOf(agent, step), step);
  }

  hasUsed(agent: Agent): boolean {
    return this.members.get(agent)?.used ?? false;
  }

  private answerFor(member: Member, step: Step): Verdict["answer"] {
    return this.admissions.verdictOn(this.groupOfMember(member, step), step).answer;
  }

  private groupOfMember(member: Member, step: Step): Group {
    member.group ??= this.admissions.groupOf(member.agent, step);
    return member.group;
  }

  private memberOf(agent: Agent): Member {
    let member = this.members.get(agent);
    if (!member) {
      member = { agent, group: undefined, used: false };
      this.members.set(agent, member);
    }
    return member;
  }
}
