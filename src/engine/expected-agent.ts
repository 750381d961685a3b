import { candidatesOf, TIE } from "../invariants/expect/candidates.js";
import { expectationOf } from "../invariants/expect/expectation.js";
import { defectId } from "../invariants/failure.js";
import type { Judgement } from "../invariants/judge.js";
import { named } from "../invariants/wording.js";
import type { Expectation } from "../scenario/case.js";
import { parseContract } from "../scenario/contract.js";
import type { Decision } from "../scenario/decision.js";
import type { Scenario, Step } from "../scenario/types.js";
import type { Strike } from "./strike.js";

export const EXPECTED_AGENT = "expected-agent";

/** The complaint "it went to X, I expected Y", which need break no invariant. */
export function unmetExpectation({ scenario, decisions }: Judgement, expect: Expectation): Strike | undefined {
  const index = scenario.steps.findIndex(({ id }) => id === expect.step);
  const [step, decision] = [scenario.steps[index], decisions?.[index]];
  if (!step || !decision || decision.agent === expect.agent) return undefined;
  if (!scenario.agents.some(({ id }) => id === expect.agent)) return undefined;

  const identity = {
    invariant: EXPECTED_AGENT,
    symptom: decision.agent === null ? "step-refused" : "other-winner",
    situation: standing(scenario, step, decision, expect.agent),
  };
  const seen = decision.agent === null ? "was refused" : `went to ${named(decision.agent)}`;
  const expected = `go to ${named(expect.agent)}`;
  const message = `Step ${named(step.id)} ${seen}, and was expected to ${expected}, which ${STANDINGS[identity.situation]}.`;
  return { ...identity, id: defectId(identity), message, seen, expected, step: step.id, expect, scenario, decisions };
}

const STANDINGS = {
  "pinned-away": "a hard pin shuts out",
  unroutable: "is not routable",
  ineligible: "lacks a tag that the step needs",
  "left-out": "declares the step's tags, but the router does not list as eligible",
  dissimilar: "is eligible, but falls below the reference's similarity threshold",
  "lower-merit": "is eligible, with a lower merit by the reference's formula",
  "higher-merit": "is eligible, with a higher merit by the reference's formula",
  tied: "is eligible, with the same merit by the reference's formula",
  eligible: "is eligible",
} as const;

const EVERY_FEATURE = parseContract("full");

/**
 * Where the expected agent stands. Shrinking keeps it, or every such case would end as two bare agents and a tie,
 * with the cause gone.
 */
function standing(scenario: Scenario, step: Step, decision: Decision, id: string): keyof typeof STANDINGS {
  const expected = expectationOf(scenario, step, EVERY_FEATURE);
  if (!expected.fleet.byId.get(id)?.routable) return "unroutable";
  if (!expected.eligible.has(id)) return expected.situation === "pinned" ? "pinned-away" : "ineligible";
  if (decision.eligible && !decision.eligible.includes(id)) return "left-out";

  const candidates = candidatesOf(step, { ...scenario.policy, max_candidates: 0 }, expected);
  const meritOf = (agent: string | null): number | undefined =>
    candidates?.possible.find((found) => found.agent.id === agent)?.merit;
  const [own, winning] = [meritOf(id), meritOf(decision.agent)];
  if (candidates && own === undefined) return "dissimilar";
  if (own === undefined || winning === undefined) return "eligible";
  if (Math.abs(own - winning) <= TIE) return "tied";
  return own < winning ? "lower-merit" : "higher-merit";
}
