import type { Contract } from "../../contract/contract.js";
import { parseContract } from "../../features/index.js";
import type { Agent, Policy, Step } from "../../scenario/types.js";
import { brokenAliases } from "./aliases.js";
import type { Finding } from "./finding.js";
import { alikeToRules } from "./rules.js";
import { notSingledOut } from "./singled-out.js";
import { nearTwinIds, nearTwinTags, splitSpellings } from "./spelling.js";
import { neverRefuses, uncoveredSteps } from "./steps.js";

/** The hazards in a fleet, its plans and its aliases, found without asking any router. */
export function lint(
  agents: Agent[],
  plans: Step[][],
  policy: Policy,
  contract: Contract = parseContract("basic"),
  planNames: string[] = [],
): Finding[] {
  const subject = { fleet: agents.filter((agent) => agent.routable), plans, policy, contract };
  // A router that ranks or balances agents is meant to have several for a step.
  const shares = contract.prefer.length > 0 || contract.timeline !== undefined;
  return [
    ...splitSpellings(subject),
    ...nearTwinTags(subject),
    ...nearTwinIds(agents),
    ...brokenAliases(subject),
    ...uncoveredSteps(subject, agents, planNames),
    ...neverRefuses(subject),
    ...(shares ? [] : alikeToRules(subject.fleet, contract)).flatMap((fleet) => notSingledOut({ ...subject, fleet })),
  ];
}
