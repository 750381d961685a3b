import { Unevaluable } from "../contract/expression.js";
import { type Fate, Service } from "../explain/service/service.js";
import { covering, spelt } from "../judge/fleet.js";
import type { CoverageResult, Dependence } from "../result/coverage.js";
import { byBytes } from "../scenario/order.js";
import type { Agent, Step } from "../scenario/types.js";

/** Counts plans, and the agents that they cannot do without. A plan counts once, however many of its steps are added. */
class PlanCount {
  plans = 0;
  private last = -1;
  /** An entry for each plan that needs an agent. Counting them at the end is much faster than a look-up for each step. */
  private readonly needed: Agent[] = [];
  private neededBeforeLast = 0;

  add(plan: number, needed: Agent | undefined): void {
    if (this.last !== plan) {
      this.plans++;
      this.last = plan;
      this.neededBeforeLast = this.needed.length;
    }
    if (needed && !this.needed.includes(needed, this.neededBeforeLast)) this.needed.push(needed);
  }

  /** Most plans first. */
  dependences(): Dependence[] {
    const counts = new Map<Agent, Dependence>();
    for (const agent of this.needed) {
      const count = counts.get(agent);
      if (count) count.plans++;
      else counts.set(agent, { agent: agent.id, plans: 1 });
    }
    return [...counts.values()].sort((a, b) => b.plans - a.plans || byBytes(a.agent, b.agent));
  }
}

/** A tag that plans ask for. */
class Asked extends PlanCount {
  constructor(readonly firstSpelling: string) {
    super();
  }
}

/** Which agents and tags the plans depend on. */
export class Dependencies {
  private plan = 0;
  private readonly all = new PlanCount();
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
      this.all.add(plan, needed);
      tags.forEach((tag, place) => {
        let asked = this.asks.get(tag);
        if (!asked) {
          asked = new Asked(step.required_capabilities[place] as string);
          this.asks.set(tag, asked);
        }
        asked.add(plan, needed);
      });
    });
  }

  critical(): Dependence[] {
    return this.all.dependences();
  }

  tags(): Pick<CoverageResult, "tags" | "unused_tags"> {
    const { fleet } = this.service;
    const tags = [...this.asks].map(([tag, asked]) => ({
      tag: fleet.vocabulary.has(tag) ? spelt(fleet, tag) : asked.firstSpelling,
      plans: asked.plans,
      agents: fleet.vocabulary.has(tag) ? [...covering(fleet, [tag]).keys()] : [],
      only: asked.dependences(),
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
