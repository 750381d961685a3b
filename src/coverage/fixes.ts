import { type Fate, Service } from "../explain/service/service.js";
import { type Fleet, spelt } from "../judge/fleet.js";
import type { Fix } from "../result/coverage.js";
import { rememberedFor } from "../scenario/remembered.js";
import type { Agent, Step } from "../scenario/types.js";
import { serves } from "./dependencies.js";
import { bestHosts, type Stuck, type StuckPlan } from "./hosts.js";
import { respellings } from "./respellings.js";

const MOST_FIXES = 50;
const MOST_TAGS_RESPELT = 1000;

/**
 * Finds the single changes that would serve the most plans. Spelling and the fleet's tags suggest the changes. Each is then
 * made on a copy, and the suite is asked again about the plans that it could affect, so every count is exact.
 */
export class Fixes {
  /** For each tag, the plans in which every step that is not served wants it. No other plan can be mended by way of that tag. */
  private readonly byTag = new Map<string, StuckPlan[]>();
  /** If a rule reads an agent's tags, a new tag may also let the agent into, or shut it out of, steps that never ask for it. */
  private readonly ifRulesReadTags?: { plans: StuckPlan[]; onlyServedBy: Map<Agent, Step[]> };
  private readonly aliases: Map<string, string>;

  constructor(private readonly service: Service) {
    const { suite, policy, fleet } = service;
    if (suite.admissions.some(({ reads }) => reads?.includes("agent.capabilities")))
      this.ifRulesReadTags = { plans: [], onlyServedBy: new Map() };
    const aliases = Object.entries(policy.capability_aliases);
    this.aliases = new Map(aliases.map(([from, to]) => [fleet.key(from), fleet.key(to)]));
  }

  add(steps: Step[], fates: (Fate | undefined)[]): void {
    const plan: Stuck[] = [];
    steps.forEach((step, at) => {
      const fate = fates[at];
      if (fate && fate.status !== "served") plan.push({ step, wanted: fate.wanted, situation: fate.situation });
      if (fate?.only && this.ifRulesReadTags) append(this.ifRulesReadTags.onlyServedBy, fate.only, step);
    });
    if (plan.length === 0 || fates.includes(undefined)) return;
    this.ifRulesReadTags?.plans.push(plan);
    const [first = [], ...others] = plan.map(({ wanted }) => this.bearingOn(wanted));
    for (const tag of new Set(first))
      if (tag !== "" && others.every((tags) => tags.includes(tag))) append(this.byTag, tag, plan);
  }

  /** Most plans first. On a tie an alias leads, since it gives no agent new work. */
  best(): Fix[] {
    const { fleet } = this.service;
    const tags = [...this.byTag].sort(([, a], [, b]) => b.length - a.length);
    const unknown = tags.filter(([tag]) => !fleet.vocabulary.has(tag)).slice(0, MOST_TAGS_RESPELT);
    const meant = respellings(
      unknown.map(([tag, plans]) => this.written(tag, plans)),
      [...fleet.vocabulary.keys()].map((tag) => spelt(fleet, tag)),
    );
    const aliases = unknown.flatMap(([tag, plans]) => {
      const from = this.written(tag, plans);
      return (meant.get(from) ?? []).map((to) => ({ alias: { from, to }, plans: this.servedByAlias(from, to, plans) }));
    });

    let hosts: { agent: Agent; tag: string; name: string; plans: number }[] = [];
    for (const [tag, plans] of tags) {
      if (plans.length <= (hosts[MOST_FIXES - 1]?.plans ?? 0)) break;
      const name = this.written(tag, plans);
      const found = bestHosts(
        this.service,
        tag,
        plans,
        (stuck) => this.othersWanted(stuck, tag),
        meant.get(name) ?? [],
      );
      hosts = mostFirst([...hosts, ...found.map((host) => ({ ...host, tag, name }))]);
    }
    const adds = hosts.map(({ agent, tag, name }) => ({
      add: { agent: agent.id, tag: name },
      plans: this.servedByAdding(agent, tag, name),
    }));
    return mostFirst<Fix>([...aliases, ...adds].filter(({ plans }) => plans > 0));
  }

  /** The wanted tags, and the targets of their aliases that lead nowhere yet. */
  private bearingOn(wanted: string[]): string[] {
    const targets = wanted.map((tag) => this.danglingAlias(tag)).filter((target) => target !== undefined);
    return targets.length > 0 ? [...wanted, ...targets] : wanted;
  }

  private danglingAlias(tag: string): string | undefined {
    const { vocabulary } = this.service.fleet;
    const target = this.aliases.get(tag);
    if (target === undefined || vocabulary.has(tag) || vocabulary.has(target)) return undefined;
    // Declaring a target that has a working alias of its own would switch that alias off, and could lose plans.
    return vocabulary.has(this.aliases.get(target) ?? "") ? undefined : target;
  }

  /** The tags that an agent needs for this step, once it has `tag`. */
  private othersWanted({ wanted }: Stuck, tag: string): string[] {
    if (this.service.suite.contract.tags.match === "any") return [];
    return wanted.filter((other) => other !== tag && this.danglingAlias(other) !== tag);
  }

  /** A tag as the fleet spells it, or else a plan, or else an alias. */
  private written(tag: string, [plan]: StuckPlan[]): string {
    const { fleet, policy } = this.service;
    if (fleet.vocabulary.has(tag)) return spelt(fleet, tag);
    const spellings = [...(plan?.[0]?.step.required_capabilities ?? []), ...Object.values(policy.capability_aliases)];
    return spellings.find((spelling) => fleet.key(spelling) === tag) ?? tag;
  }

  /** Under a contract with no aliases this is 0, and so none is proposed. */
  private servedByAlias(from: string, to: string, plans: StuckPlan[]): number {
    const { agents, policy, suite, fleet } = this.service;
    const others = Object.entries(policy.capability_aliases).filter(([key]) => fleet.key(key) !== fleet.key(from));
    const capability_aliases = Object.fromEntries([...others, [from, to]]);
    return countServed(new Service(agents, { ...policy, capability_aliases }, suite), plans);
  }

  private servedByAdding(host: Agent, tag: string, name: string): number {
    const { agents, policy, suite, fleet } = this.service;
    // If the fleet has the tag already, only the host can serve anything new. The others matter only for which tags are known.
    const asked = fleet.vocabulary.has(tag) ? [...new Set([host, ...oneForEachTag(fleet)])] : agents;
    const withTag = asked.map((agent) =>
      agent === host ? { ...agent, capabilities: [...agent.capabilities, name] } : agent,
    );
    const changed = new Service(withTag, policy, suite);
    const { plans = [], onlyServedBy } = this.ifRulesReadTags ?? {};
    // A change that loses a plan is no fix.
    if (onlyServedBy?.get(host)?.some((step) => !serves(changed, step))) return 0;
    const mayChange = ({ wanted, situation }: Stuck): boolean =>
      (situation !== "unknown-tag" && situation !== "fleet-only") || this.bearingOn(wanted).includes(tag);
    const affected = onlyServedBy ? plans.filter((plan) => plan.every(mayChange)) : this.byTag.get(tag);
    return countServed(changed, affected ?? []);
  }
}

/** A few agents that between them declare every tag of the fleet. */
const oneForEachTag = rememberedFor(({ members }: Fleet): Agent[] => {
  const seen = new Set<string>();
  const hasNewTag = (tags: string[]): boolean => tags.filter((tag) => seen.size < seen.add(tag).size).length > 0;
  return members.filter(({ tags }) => hasNewTag(tags)).map(({ agent }) => agent);
});

function countServed(service: Service, plans: StuckPlan[]): number {
  return plans.filter((plan) => plan.every(({ step }) => serves(service, step))).length;
}

function mostFirst<T extends { plans: number }>(items: T[]): T[] {
  return items.sort((a, b) => b.plans - a.plans).slice(0, MOST_FIXES);
}

function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
