import { selectionOf } from "../invariants/expect/selection.js";
import type { StepView } from "../invariants/invariant.js";
import { partOf, type Symptom } from "../invariants/symptoms.js";
import type { Funnel } from "./funnel.js";
import type { StageName } from "./passes/pass.js";

const LIKELY: Partial<Record<string, StageName[]>> = {
  "false-coverage": ["resolve"],
  "wrong-resolution": ["resolve"],
  "wrong-refusal": ["resolve"],
  "unroutable-counted": ["gate", "resolve"],
  "eligible-left-out": ["gate"],
  "ineligible-listed": ["gate"],
  "wrong-ranking": ["merit"],
  "wrong-quotes": ["bids", "offers"],
  "rejected-winner": ["recover"],
  "gave-up-early": ["recover"],
  "wrong-retry": ["recover"],
  "wrong-handover": ["recover"],
};

/** The earliest stage of the funnel that can be seen to part from the contract, on a step known to have gone wrong. */
export function stageAtFault(funnel: Funnel, view: StepView, symptom: string): StageName {
  const suspects =
    partOf(symptom as Symptom) === "boot" ? ["boot"] : [...departures(funnel, view), ...(LIKELY[symptom] ?? [])];
  return funnel.stages.find(({ stage }) => suspects.includes(stage))?.stage ?? "select";
}

function departures({ losses, stages }: Funnel, view: StepView): StageName[] {
  const { decision, expected, scenario } = view;
  const found: StageName[] = [];
  const enrolled = stages[0]?.left ?? 0;
  if (enrolled !== scenario.agents.filter((agent) => agent.routable).length) found.push("fleet");
  if (expected.situation !== "pinned" || (decision.agent !== null && !expected.eligible.has(decision.agent))) {
    found.push("pin");
  }
  if (decision.tier !== undefined && decision.tier !== expected.tier) found.push("resolve");
  const { eligible } = decision;
  if (eligible && (eligible.length !== expected.eligible.size || !eligible.every((id) => expected.eligible.has(id)))) {
    found.push("gate");
  }
  if (stages.some(({ stage, left = 0 }) => stage === "filter" && left > (eligible?.length ?? left)))
    found.push("filter");

  // Where an agent that had to be a candidate was lost; failing that, where a refused step lost its last eligible one.
  const owed = new Set(selectionOf(view)?.candidates.certain.map(({ agent }) => agent.id));
  const dropped = losses.findLast(
    ({ stage, agents }) => stage !== "select" && stage !== "recover" && agents.some((id) => owed.has(id)),
  );
  const last =
    decision.agent === null ? losses.find(({ agents }) => agents.some((id) => expected.eligible.has(id))) : undefined;
  return [...found, ...[dropped ?? last].flatMap((loss) => loss?.stage ?? [])];
}
