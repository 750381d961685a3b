import { Unevaluable } from "../contract/expression.js";
import { type Fate, Service } from "../explain/service/service.js";
import { covering, spelt } from "../judge/fleet.js";
import type { CoverageResult, Dependence } from "../result/coverage.js";
import { byBytes } from "../scenario/order.js";
import type { Agent, Step } from "../scenario/types.js";

/** Counts plans by a key. A plan counts once, however many of its steps have that key. */
class PlanCounter<Key> {
  readonly counts = new Map<Key, { plans: number; last: number }>();

  /** Gives whether the key is new. */
  add(key: Key, plan: number): boolean {
    const count = this.counts.get(key);
    if (!count) this.counts.set(key, { plans: 1, last: plan });
    else if (count.last !== plan) {
      count.plans++;
      count.last = plan;
    }
    return !count;
  }
}

/** Which agents and tags the plans depend on. */
export class Dependencies {
  private plan = 0;
  private readonly needs = new PlanCounter<Agent>();
  private readonly asks = new PlanCounter<string>();
  private readonly onlyByTag = new Map<string, PlanCounter<Agent>>();
  /** How the plans first spell each tag that no agent declares. */
  private readonly unknown = new Map<string, string>();
  private readonly aliased: Set<string>;
  private readonly without = new Map<Agent, Service>();

  constructor(private readonly service: Service) {
    this.aliased = new Set(Object.keys(service.policy.capability_aliases).map(service.fleet.key));
  }

  add(steps: Step[], fates: (Fate | undefined)[], isServed: boolean): void {
    const { key, vocabulary } = this.service.fleet;
    const plan = this.plan++;
    steps.forEach((step, at) => {
      const fate = fates[at];
      const tags = fate && fate.situation !== "pinned" ? fate.wanted : step.required_capabilities.map(key);
      const needed = isServed && fate?.only && !this.isServedWithout(fate.only, step, tags) ? fate.only : undefined;
      if (needed) this.needs.add(needed, plan);
      tags.forEach((tag, place) => {
        const isNew = this.asks.add(tag, plan);
        if (isNew && !vocabulary.has(tag)) this.unknown.set(tag, step.required_capabilities[place] as string);
        if (!needed) return;
        const only = this.onlyByTag.get(tag) ?? this.onlyByTag.set(tag, new PlanCounter()).get(tag);
        only?.add(needed, plan);
      });
    });
  }

  critical(): Dependence[] {
    return ranked(this.needs);
  }

  tags(): Pick<CoverageResult, "tags" | "unused_tags"> {
    const { fleet } = this.service;
    const tags = [...this.asks.counts].map(([tag, { plans }]) => ({
      tag: this.unknown.get(tag) ?? spelt(fleet, tag),
      plans,
      agents: fleet.vocabulary.has(tag) ? [...covering(fleet, [tag]).keys()] : [],
      only: ranked(this.onlyByTag.get(tag)),
    }));
    const unused = [...fleet.vocabulary.keys()].filter((tag) => !this.asks.counts.has(tag));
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

function ranked(counter?: PlanCounter<Agent>): Dependence[] {
  return [...(counter?.counts ?? [])]
    .map(([{ id }, { plans }]) => ({ agent: id, plans }))
    .sort((a, b) => b.plans - a.plans || byBytes(a.agent, b.agent));
}
