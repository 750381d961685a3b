import { rememberedFor } from "../../scenario/remembered.js";
import type { Step } from "../../scenario/types.js";
import { firstFew, named } from "../../wording/names.js";
import { type Fate, Service } from "./service.js";

export const CAUSES = ["unknown-tag", "fleet-only", "rule", "pin", "unroutable", "unreadable"] as const;

/** Why a step is not served. */
export interface Cause {
  cause: (typeof CAUSES)[number];
  /** As the plan spells them. For `unknown-tag`, only those that no routable agent declares. */
  tags: string[];
  /** For `pin`, the pinned agent. For `unroutable`, the agents that would match. */
  agents?: string[];
  /** For `rule`, the first rule that each matching agent breaks. */
  rules?: string[];
}

export function causeOf(step: Step, { situation, wanted }: Fate, service: Service): Cause {
  const { fleet } = service;
  const tags = step.required_capabilities;
  const rules = new Set<string>();
  for (const agent of service.matching(step)) {
    const verdict = service.roster.verdictOn(agent, step);
    if (verdict.answer === "no") rules.add(verdict.by.id);
  }
  if (rules.size > 0) return { cause: "rule", tags, rules: [...rules].sort() };
  if (situation === "pinned") return { cause: "pin", tags, agents: [step.preferred_agent as string] };
  const resting = fleet.members.length < fleet.byId.size ? withAllRoutable(service).matching(step) : [];
  if (resting.length > 0) return { cause: "unroutable", tags, agents: resting.map(({ id }) => id) };
  const unknown = tags.filter((_, at) => !fleet.vocabulary.has(wanted[at] as string));
  return unknown.length > 0 ? { cause: "unknown-tag", tags: unknown } : { cause: "fleet-only", tags };
}

const withAllRoutable = rememberedFor(({ agents, policy, suite }: Service) => {
  const routable = agents.map((agent) => ({ ...agent, routable: true }));
  return new Service(routable, policy, suite);
});

/** A cause as a clause, such as "no routable agent declares fax". */
export function causeInWords({ cause, tags, agents = [], rules = [] }: Cause): string {
  const asked = firstFew(tags);
  switch (cause) {
    case "unknown-tag":
      return `no routable agent declares ${asked}`;
    case "fleet-only":
      return `no one agent declares all of ${asked}`;
    case "rule":
      return `every agent that matches${asked && ` ${asked}`} is shut out by ${firstFew(rules)}`;
    case "pin":
      return `it is pinned to ${named(agents[0] ?? "")}, which is not a routable agent`;
    case "unroutable":
      return `only unroutable agents match${asked && ` ${asked}`}: ${firstFew(agents, 3)}`;
    case "unreadable":
      return "the plan cannot be read";
  }
}
