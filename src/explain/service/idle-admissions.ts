import type { Contract } from "../../contract/contract.js";
import { valueAt } from "../../contract/expression.js";
import type { Admission } from "../../judge/hooks.js";
import type { State } from "../../judge/state.js";
import type { Agent, Step } from "../../scenario/types.js";

/** The worst answer of any admission, and the first admission that gave it. */
export type Verdict = { answer: "yes" } | { answer: "doubt" | "no"; by: Admission };

/** Agents that no admission can tell apart, such as all those of one region. */
export interface Group {
  example: Agent;
  /** What the admissions that read nothing of the step say. */
  always: Verdict;
  /** The step that was last asked about, and the verdict on it. */
  step?: Step;
  verdict: Verdict;
}

const YES: Verdict = { answer: "yes" };

/** Asks admissions about idle agents, once for each group, so that 1,000 agents in two regions cost two answers. */
export class IdleAdmissions {
  private readonly ofStep: Admission[];
  private readonly ofAgentAlone: Admission[];
  private readonly agentPaths: string[];
  private readonly groups = new Map<string, Group>();

  constructor(
    admissions: Admission[],
    private readonly contract: Contract,
    private readonly state: State,
  ) {
    // A passing state, such as being a backup while a primary is well, does not keep an agent from ever serving a step.
    const lasting = admissions.filter(({ condition }) => condition !== "passing");
    // One with no `reads` depends on earlier events, and there are none.
    this.ofStep = lasting.filter(({ reads }) => reads?.some((path) => path.startsWith("step.")));
    this.ofAgentAlone = lasting.filter((admission) => !this.ofStep.includes(admission));
    this.agentPaths = this.ofStep.flatMap(({ reads = [] }) => reads.filter((path) => path.startsWith("agent.")));
  }

  groupOf(agent: Agent, step: Step): Group {
    const always = this.worst(YES, this.ofAgentAlone, agent, step);
    const values = this.agentPaths.map((path) => valueAt(path, agent, undefined, 0, this.contract));
    const key = JSON.stringify([always.answer, "by" in always && always.by.id, values]);
    if (!this.groups.has(key)) this.groups.set(key, { example: agent, always, verdict: always });
    return this.groups.get(key) as Group;
  }

  verdictOn(group: Group, step: Step): Verdict {
    if (group.step !== step) {
      group.verdict = this.worst(group.always, this.ofStep, group.example, step);
      group.step = step;
    }
    return group.verdict;
  }

  private worst(verdict: Verdict, admissions: Admission[], agent: Agent, step: Step): Verdict {
    for (const by of admissions) {
      if (verdict.answer === "no") break;
      const answer = (by.asWritten ?? by.admits)(agent, step, this.state);
      if (answer === "no" || (answer === "doubt" && verdict === YES)) verdict = { answer, by };
    }
    return verdict;
  }
}
