import { Unevaluable } from "../contract/expression.js";
import { type Fate, Service } from "../explain/service/service.js";
import { covering, spelt } from "../judge/fleet.js";
import type { CoverageResult, Dependence } from "../result/coverage.js";
import { byBytes } from "../scenario/order.js";
import type { Agent, Step } from "../scenario/types.js";

/** Counts plans. A plan counts once, however many of its steps are added. */
class PlanCount {
  plans = 0;
  private last = -1;

  add(plan: number): void {
    if (this.last !== plan) this.plans++;
    this.last = plan;
  }
}

/** A tag that plans ask for. */
class Asked extends PlanCount {
  /** The agents that are alone in serving it. */
  readonly only = new Map<Agent, PlanCount>();

  constructor(readonly firstSpelling: string) {
    super();
  }
}

function countOf(counts: Map<Agent, PlanCount>, agent: Agent): PlanCount {
  return counts.get(agent) ?? (counts.set(agent, new PlanCount()).get(agent) as PlanCount);
}

/** Which agents and tags the plans depend on. */
export class Dependencies {
  private plan = 0;
  private readonly needs = new Map<Agent, PlanCount>();
  private readonly asks = new Map<string, Asked>();
  private readonly aliased: Set<string>;
  private readonly without = new Map<Agent, Service>();

  constructor(private readonly service: Service) {
    this.aliased = new Set(Object.keys(service.policy.capability_aliases).map(service.fleet.key));
  }

  add(steps: Step[], fates: (Fate | undefined)[], isServed: boolean): void {
    const { key } = this.service.fleet;
    const plan = this.plan++;
    steps.forEach((step, at) => {
      const fate = fates[at];
      const tags = fate && fate.situation !== "pinned" ? fate.wanted : step.required_capabilities.map(key);
      const needed = isServed && fate?.only && !this.isServedWithout(fate.only, step, tags) ? fate.only : undefined;
      if (needed) countOf(this.needs, needed).add(plan);
      tags.forEach((tag, place) => {
        let asked = this.asks.get(tag);
        if (!asked) {
          asked = new Asked(step.required_capabilities[place] as string);
          this.asks.set(tag, asked);
        }
        asked.add(plan);
        if (needed) countOf(asked.only, needed).add(plan);
      });
    });
  }

  critical(): Dependence[] {
    return ranked(this.needs);
  }

  tags(): Pick<CoverageResult, "tags" | "unused_tags"> {
    const { fleet } = this.service;
    const tags = [...this.asks].map(([tag, { plans, only, firstSpelling }]) => ({
      tag: fleet.vocabulary.has(tag) ? spelt(fleet, tag) : firstSpelling,
      plans,
      agents: fleet.vocabulary.has(tag) ? [...covering(fleet, [tag]).keys()] : [],
      only: ranked(only),
    }));
    const unused = [...fleet.vocabulary.keys()].filter((tag) => !this.asks.has(tag));
    return {
      unused_tags: unused.map((tag) => spelt(fleet, tag)),
      tags: tags.sort((a, b) => b.plans - a.plans || byBytes(a.tag, b.tag)),
    };
  }

  /** When the last agent that declares a tag leaves, an alias from that tag starts to count, and may lead to another agent. */
  private isServedWithout(agent: Agent, step: Step, tags: string[]): boolean {
    if (this.aliased.size === 0 || !tags.some((tag) => this.aliased.has(tag))) return false;
    const { agents, policy, suite } = this.service;
    const others = (): Agent[] => agents.filter((other) => other !== agent);
    if (!this.without.has(agent)) this.without.set(agent, new Service(others(), policy, suite));
    return serves(this.without.get(agent) as Service, step);
  }
}

/** For a fleet that is only imagined, on which a rule that cannot be evaluated is no reason to stop. */
export function serves(service: Service, step: Step): boolean {
  return isSurely(() => service.fateOf(step).status === "served");
}

export function isSurely(test: () => boolean): boolean {
  try {
    return test();
  } catch (error) {
    if (error instanceof Unevaluable) return false;
    throw error;
  }
}

function ranked(counts: Map<Agent, PlanCount>): Dependence[] {
  return [...counts]
    .map(([{ id }, { plans }]) => ({ agent: id, plans }))
    .sort((a, b) => b.plans - a.plans || byBytes(a.agent, b.agent));
}
