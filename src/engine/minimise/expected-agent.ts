import type { Contract } from "../../contract/contract.js";
import { standingWhenDecided } from "../../explain/timeline.js";
import { parseContract, suiteOf } from "../../features/index.js";
import { tieUnder } from "../../judge/candidates.js";
import { defectId } from "../../judge/failure.js";
import type { Judgement } from "../../judge/judge.js";
import { viewAlone } from "../../judge/view.js";
import type { Expectation } from "../../scenario/case.js";
import type { Decision } from "../../scenario/decision.js";
import { decisionOn, registrations } from "../../scenario/events.js";
import type { Scenario, Step } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import type { Reproduce } from "../2-confirm/reproduce.js";
import type { Ask } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import { askAndJudge } from "../examine.js";
import { groundsOf } from "./refusal-grounds.js";

const EXPECTED_AGENT = "expected-agent";

/** Only a decision meets an expectation. A step that still waits, or was cancelled, has not been refused. */
export function isMet({ scenario, decisions }: Judgement, { step, agent }: Expectation): boolean {
  const decision = decisionOn(scenario, decisions, step);
  return decision?.agent === agent && decisions?.includes(decision) === true;
}

/** The complaint "it went to X, I expected Y", which need break no invariant. */
export function unmetExpectation(judgement: Judgement, expect: Expectation): Counterexample | undefined {
  const { scenario, decisions } = judgement;
  const step = scenario.steps.find(({ id }) => id === expect.step);
  const decision = decisionOn(scenario, decisions, expect.step);
  if (!step || !decision || isMet(judgement, expect)) return undefined;
  const unmet = (symptom: string, situation: string, seen: string, expected: string, aside = ""): Counterexample => {
    const identity = { invariant: EXPECTED_AGENT, symptom, situation };
    const message = `Step ${named(step.id)} ${seen}, and was expected to ${expected}${aside}.`;
    return { ...identity, id: defectId(identity), message, seen, expected, step: step.id, expect, scenario, decisions };
  };
  const served = decision.agent !== null && `went to ${named(decision.agent)}`;
  if (expect.agent === null)
    return unmet(served ? "step-served" : "step-undecided", "any", served || "got no decision", "be refused");
  if (!registrations(scenario).some(({ id }) => id === expect.agent)) return undefined;

  const situation = scenario.events
    ? standingWhenDecided(judgement, step, expect.agent)
    : standing(scenario, step, decision, expect.agent);
  const seen = served || (scenario.events && decision.event === undefined ? "got no agent" : "was refused");
  const symptom = served ? "other-winner" : "step-refused";
  return unmet(symptom, situation, seen, `go to ${named(expect.agent)}`, `, which ${STANDINGS[situation]}`);
}

/**
 * Prepares an unmet expectation for shrinking. The ids of the expected agent and the winner are kept in the step's
 * `gold`, since the shrinker renames that field along with the agents, and no target is sent it.
 */
export function expectationGoal(
  counterexample: Counterexample,
  ask: Ask,
  contract: Contract,
): { counterexample: Counterexample; reproduce: Reproduce } {
  const { scenario, decisions, expect } = counterexample;
  const steps = scenario.steps.map(({ gold: _, ...step }): Step => {
    if (step.id !== expect?.step) return step;
    const gold = [expect.agent, decisionOn(scenario, decisions, step.id)?.agent].filter((id) => typeof id === "string");
    return { ...step, gold };
  });
  const marked = steps.find(({ gold }) => gold) as Step;
  const start = { ...counterexample, scenario: { ...scenario, steps } };
  const isRefusal = expect?.agent === null;
  // If the expected agent lost on merit, the user needs to see the real figures, so shrinking must keep both merits.
  const merits = (within: Scenario, step: Step): string =>
    counterexample.situation === "lower-merit" ? meritsOf(within, step, step.gold ?? []).join() : "";
  const realMerits = merits(scenario, marked);
  const reproduce: Reproduce = async (candidate) => {
    const step = candidate.steps.find(({ gold }) => gold && (isRefusal || gold.length === marked.gold?.length));
    if (!step || merits(candidate, step) !== realMerits) return undefined;
    const [agent = null, winner = null] = isRefusal ? [] : (step.gold ?? []);
    const found = unmetExpectation(await askAndJudge(candidate, ask, contract), { step: step.id, agent });
    if (found?.id !== start.id) return undefined;
    if (isRefusal) return groundsOf(found) === groundsOf(start) ? found : undefined;
    return decisionOn(candidate, found.decisions, step.id)?.agent === winner ? found : undefined;
  };
  return { counterexample: start, reproduce };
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
  able: "was able to take it",
  "in-doubt": "was in doubt",
  unable: "was full or unwell",
  barred: "was not eligible",
  absent: "was not a member",
} as const;

const EVERY_FEATURE = suiteOf(parseContract("full"));

/**
 * Where the expected agent stands. Shrinking keeps it, or every such case would end as two bare agents and a tie,
 * with the cause gone.
 */
function standing(scenario: Scenario, step: Step, decision: Decision, id: string): keyof typeof STANDINGS {
  const { expected } = viewAlone(scenario, step, EVERY_FEATURE);
  if (!expected.fleet.byId.get(id)?.routable) return "unroutable";
  if (!expected.eligible.has(id)) return expected.situation === "pinned" ? "pinned-away" : "ineligible";
  if (decision.eligible && !decision.eligible.includes(id)) return "left-out";

  const [own, winning] = meritsOf(scenario, step, [id, decision.agent]);
  if (own === undefined && step.similarity) return "dissimilar";
  if (own === undefined || winning === undefined) return "eligible";
  if (Math.abs(own - winning) <= tieUnder(scenario.policy)) return "tied";
  return own < winning ? "lower-merit" : "higher-merit";
}

/** Undefined for an agent that is no candidate, however long the shortlist. */
function meritsOf(scenario: Scenario, step: Step, ids: (string | null)[]): (number | undefined)[] {
  const uncapped = { ...scenario, policy: { ...scenario.policy, max_candidates: 0 } };
  const { candidates } = viewAlone(uncapped, step, EVERY_FEATURE);
  return ids.map((id) => candidates?.possible.find(({ agent }) => agent.id === id)?.merit);
}
