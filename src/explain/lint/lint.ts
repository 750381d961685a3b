import type { Agent, Policy, Step } from "../../scenario/types.js";
import { brokenAliases } from "./aliases.js";
import { neverRefuses, uncoveredSteps } from "./coverage.js";
import type { Finding } from "./finding.js";
import { notSingledOut } from "./singled-out.js";
import { nearTwinIds, nearTwinTags, splitSpellings } from "./spelling.js";

/** The hazards in a fleet, its plans and its aliases, found without asking any router. */
export function lint(agents: Agent[], plans: Step[][], policy: Policy): Finding[] {
  const subject = { fleet: agents.filter((agent) => agent.routable), plans, policy };
  return [
    ...splitSpellings(subject),
    ...nearTwinTags(subject),
    ...nearTwinIds(agents),
    ...brokenAliases(subject),
    ...uncoveredSteps(subject),
    ...neverRefuses(subject),
    ...notSingledOut(subject),
  ];
}
