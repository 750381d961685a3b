import { normaliseTag } from "../../scenario/tags.js";
import type { Agent } from "../../scenario/types.js";
import { type Fault, misreading } from "./fault.js";

/** A registry whose key two ids can share. The later agent's manifest ends up under the earlier one's id. */
function keyedBy(key: (id: string) => string): Fault["around"] {
  return misreading(({ agents }) => {
    const registry = new Map<string, Agent>();
    for (const agent of agents) {
      registry.set(key(agent.id), { ...(registry.get(key(agent.id)) ?? agent), capabilities: agent.capabilities });
    }
    return { agents: [...registry.values()] };
  });
}

export const enrolmentFaults: Fault[] = [
  {
    name: "unroutable-enrolled",
    summary: "Agents that are not routable take part like any other.",
    invariant: "routable-only",
    around: misreading(({ agents }) => ({ agents: agents.map((agent) => ({ ...agent, routable: true })) })),
  },
  {
    name: "unroutable-vocabulary",
    summary: "The vocabulary is built before unroutable agents are set aside.",
    invariant: "routable-only",
    stages(sound) {
      let hidden: Agent[] = [];
      return {
        enrol(scenario) {
          hidden = scenario.agents.filter((agent) => !agent.routable);
          return sound.enrol(scenario);
        },
        vocabulary: (fleet) => sound.vocabulary([...fleet, ...hidden]),
      };
    },
  },
  {
    name: "folded-ids",
    summary: "The registry folds ids, so `Billing Agent` and `billing agent` share an entry.",
    invariant: "single-agent-coverage",
    around: keyedBy(normaliseTag),
  },
  {
    name: "digitless-ids",
    summary: "The registry strips digits from ids, so `img2` and `img4` share an entry.",
    invariant: "single-agent-coverage",
    around: keyedBy((id) => id.replace(/\d/g, "")),
  },
  {
    name: "inherited-id",
    summary: "An agent named `constructor` or `__proto__` seems to be registered already, and is skipped.",
    invariant: "no-false-refusal",
    stages: (sound) => ({ enrol: (scenario) => sound.enrol(scenario).filter(({ id }) => !(id in {})) }),
  },
  {
    name: "tagless-unregistered",
    summary: "Agents are registered tag by tag, so one with no tags cannot get even an untagged step.",
    invariant: "single-agent-coverage",
    stages: (sound) => ({ enrol: (scenario) => sound.enrol(scenario).filter((agent) => agent.capabilities.length) }),
  },
  {
    name: "unvetted-excluded",
    summary: "A provisional agent is left out, where it should only rank low.",
    invariant: "hard-gate",
    stages: (sound) => ({ enrol: (scenario) => sound.enrol(scenario).filter((agent) => !agent.provisional) }),
  },
  {
    name: "first-page-only",
    summary: "Only the registry's first page, of 20 agents, is read.",
    invariant: "single-agent-coverage",
    stages: (sound) => ({ enrol: (scenario) => sound.enrol(scenario).slice(0, 20) }),
  },
];
