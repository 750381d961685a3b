import { suiteOf } from "../../features/index.js";
import { declaresAll } from "../../routers/stages/gate.js";
import { GENERALIST_TAG } from "../../scenario/tags.js";
import type { Agent, Step } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { causeInWords, causeOf } from "../service/cause.js";
import { Service } from "../service/service.js";
import type { Finding, Subject } from "./finding.js";

/** The steps that `coverage` would list as dead or as falling back. `agents` includes the unroutable ones. */
export function uncoveredSteps({ plans, policy, contract }: Subject, agents: Agent[], names: string[]): Finding[] {
  const service = new Service(agents, policy, suiteOf(contract));
  return plans.flatMap((steps, at) =>
    steps.flatMap((step): Finding[] => {
      const fate = service.fateOf(step);
      if (fate.status === "served") return [];
      const cause = causeOf(step, fate, service);
      const place = `Step ${named(step.id)}${plans.length > 1 ? ` of plan ${named(names[at] ?? `${at + 1}`)}` : ""}`;
      const end = fate.status === "dead" ? "be refused" : "fall back";
      const message = `${place} can only ${end}: ${causeInWords(cause)}.${oneShutOut(step, service)}`;
      return [{ rule: "uncovered-step", message, agents: cause.agents ?? [], tags: step.required_capabilities }];
    }),
  );
}

/** A sentence on the first agent that matches, with the values that shut it out. */
function oneShutOut(step: Step, service: Service): string {
  const [agent] = service.matching(step);
  const verdict = agent && service.roster.verdictOn(agent, step);
  return agent && verdict?.answer === "no"
    ? ` ${named(agent.id)} ${verdict.by.reason(agent, step, service.state)}.`
    : "";
}

/** One generalist is a chosen fallback. When all are, a step that nobody understands may go to anybody. */
export function neverRefuses({ fleet, contract }: Subject): Finding[] {
  if (contract.uncovered === "free" || contract.tags.match === "any") return [];
  if (fleet.length === 0 || !fleet.every((agent) => declaresAll(agent, [GENERALIST_TAG]))) return [];
  return [
    {
      rule: "never-refuses",
      message: `Every routable agent declares ${GENERALIST_TAG}. A router that falls back on generalists can never refuse a step here: a mistyped tag may go to any of them.`,
      agents: fleet.map((agent) => agent.id),
      tags: [GENERALIST_TAG],
    },
  ];
}
