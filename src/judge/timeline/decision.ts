import type { Decision } from "../../scenario/decision.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent, Step } from "../../scenario/types.js";
import { type Failure, failureAt } from "../failure.js";
import { fleetOf } from "../fleet.js";
import type { JudgingSuite } from "../hooks.js";
import { notJudged } from "../invariant.js";
import type { State } from "../state.js";
import { type Findings, judgeStep } from "../step.js";
import { PendingVerdicts } from "../verdicts.js";
import { type StepView, viewIn } from "../view.js";
import { conditionsOf, isAdmitted } from "./conditions.js";
import { allowsRefusal, PLACES } from "./places.js";
import { supposing } from "./snapshot.js";

const judgedFirst = rememberedFor((suite: JudgingSuite) => suite.invariants.filter(({ judgeFirst }) => judgeFirst));

/** Judges one decision of a timeline. */
export function judgeDecision(view: StepView, found: Findings): void {
  for (const { id, judgeFirst } of judgedFirst(view.suite)) {
    const verdict = judgeFirst?.(view) ?? notJudged;
    if (verdict !== notJudged) found.verdicts.record(id, typeof verdict === "object");
    if (typeof verdict === "object") return void found.failures.push(failureAt(view, id, verdict));
  }
  const refused = view.decision.agent === null ? view.state.recall(PLACES, view.step.id) : undefined;
  if (refused && (allowsRefusal(refused) || view.suite.mayGiveUp.some((may) => may(view)))) return;

  // The verdicts count only if the failures do, so they are put aside until that is known.
  const own = { verdicts: new PendingVerdicts(), failures: [] as Failure[] };
  judgeStep(view, own);
  if (own.failures.length > 0 && isLawfulAmongTheFit(view)) return;
  own.verdicts.addTo(found.verdicts);
  // A step that is held should not have gone to an agent either, whatever the invariant that its refusal breaks would say.
  const heldTo = refused?.status === "waiting" ? refused.exemptions.find((one) => one.heldTo)?.heldTo : undefined;
  for (const failure of own.failures) found.failures.push(heldTo ? { ...failure, expected: heldTo } : failure);
}

/**
 * Judges the decision again as if busy and unwell agents were not in the fleet. A router may drop those first, find
 * that nobody left has the tags, and so lawfully go on to an alias or a generalist.
 */
function isLawfulAmongTheFit({ state, step, decision, suite, index }: StepView): boolean {
  if (decision.agent === null) return false;
  const { byId } = state.fleet;
  const isFit = (agent: Agent): boolean =>
    agent.id === decision.agent || isAdmitted(conditionsOf(suite), agent, step, state);
  const agents = [...byId.values()].filter(isFit);
  if (agents.length === byId.size) return false;
  const fleet = { ...fleetOf({ agents }, suite.tagKey), byId };
  const view = viewIn(supposing(state, { fleet }), step, decision, suite, index);
  const again = { verdicts: new PendingVerdicts(), failures: [] };
  judgeStep(view, again);
  return again.failures.length === 0;
}

/**
 * The decision without the fields that cannot be judged. While any agent is busy or unwell, sound routers differ on
 * whether to count it in `eligible`, `ranking` and the like, so then only the winner and the boots are kept.
 */
export function surelyMeant(decision: Decision, step: Step, state: State, suite: JudgingSuite): Decision {
  const { agent, event, eligible, boots, ranking, reason, refusal, tier, resolved } = decision;
  if (!(eligible ?? ranking ?? reason ?? refusal ?? tier ?? resolved)) return decision;
  const unfit = state.fleet.members.some((member) => !isAdmitted(conditionsOf(suite), member.agent, step, state));
  return unfit ? { agent, step: step.id, event, boots } : decision;
}
