import { groupBy } from "../explain/group.js";
import type { Group } from "../explain/service/idle-admissions.js";
import type { Fate, Service } from "../explain/service/service.js";
import { covering } from "../judge/fleet.js";
import type { Agent, Step } from "../scenario/types.js";
import { isSurely } from "./dependencies.js";

/** A step that is not served. */
export interface Stuck extends Pick<Fate, "wanted" | "situation"> {
  step: Step;
}

/** All such steps of one plan. */
export type StuckPlan = Stuck[];

const MOST_HOSTS = 3;

/**
 * The agents that would serve the most of these plans if they declared `tag`. A host must have a plan's other tags, and be
 * admitted to all its stuck steps. On a tie, an agent that declares one of the tag's `twins` leads.
 */
export function bestHosts(
  service: Service,
  tag: string,
  plans: StuckPlan[],
  othersWanted: (stuck: Stuck) => string[],
  twins: string[],
): { agent: Agent; plans: number }[] {
  const { fleet, roster } = service;
  const admits = (agent: Agent, plan: StuckPlan): boolean =>
    isSurely(() => plan.every(({ step }) => roster.verdictOn(agent, step).answer !== "no"));
  const counts = new Map<Agent, number>();
  const add = (agent: Agent, plans: number): unknown => counts.set(agent, (counts.get(agent) ?? 0) + plans);
  const forAnybody: StuckPlan[] = [];
  for (const plan of plans) {
    const others = plan.length === 1 ? othersWanted(plan[0] as Stuck) : plan.flatMap(othersWanted);
    if (others.length === 0) forAnybody.push(plan);
    else for (const agent of covering(fleet, others).values()) if (admits(agent, plan)) add(agent, 1);
  }

  const akin = new Set(twins.flatMap((twin) => [...covering(fleet, [fleet.key(twin)]).values()]));
  const declaring = covering(fleet, [tag]);

  // These may go to any agent, so they are counted once for each group of agents that the rules cannot tell apart. Of the agents
  // that have nothing else in their favour, only a group's first few can lead.
  const someStep = forAnybody[0]?.[0]?.step;
  if (someStep) {
    const firsts = groupsOf(service, someStep).flatMap((group) => group.slice(0, declaring.size + MOST_HOSTS));
    const byGroup = new Map<Group, number>();
    for (const agent of new Set([...counts.keys(), ...akin, ...firsts])) {
      const group = groupOf(service, agent, someStep);
      if (!group) continue;
      if (!byGroup.has(group)) byGroup.set(group, forAnybody.filter((plan) => admits(agent, plan)).length);
      add(agent, byGroup.get(group) as number);
    }
  }

  return [...counts]
    .filter(([agent, plans]) => plans > 0 && !declaring.has(agent.id))
    .sort(([a, ofA], [b, ofB]) => ofB - ofA || Number(akin.has(b)) - Number(akin.has(a)))
    .slice(0, MOST_HOSTS)
    .map(([agent, plans]) => ({ agent, plans }));
}

/** Undefined if a rule cannot be evaluated on this agent. The step makes no difference. */
function groupOf({ roster }: Service, agent: Agent, step: Step): Group | undefined {
  return isSurely(() => Boolean(roster.groupOf(agent, step))) ? roster.groupOf(agent, step) : undefined;
}

const grouped = new WeakMap<Service, Agent[][]>();

function groupsOf(service: Service, step: Step): Agent[][] {
  if (!grouped.has(service)) {
    const agents = service.fleet.members.map(({ agent }) => agent);
    grouped.set(service, [...groupBy(agents, (agent) => groupOf(service, agent, step)).values()]);
  }
  return grouped.get(service) as Agent[][];
}
