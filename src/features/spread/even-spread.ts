import type { Contract } from "../../contract/contract.js";
import { compileExpression } from "../../contract/expression.js";
import { type EventVerdict, fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { isOrdinary } from "../../judge/timeline/conditions.js";
import { Table } from "../../judge/timeline/journal.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { StepView } from "../../judge/view.js";
import type { EventType } from "../../scenario/event-table.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent } from "../../scenario/types.js";
import { named, oneOf } from "../../wording/names.js";
import { judgeRun } from "./run.js";

/** The steps given since the fleet last changed, the latest first. */
interface Run {
  view: StepView;
  earlier: Run | undefined;
}

const RUN = new Table<Run>();

const ENDS_A_RUN = new Set<EventType>(["join", "leave", "update", "restart"]);

export const LONG_RUN = "a run long enough to judge the spread";

export const weigher: (contract: Contract) => (agent: Agent) => number = rememberedFor((contract: Contract) => {
  const { evaluate } = compileExpression(contract.timeline?.spread ?? "1", contract, "weight");
  return (agent: Agent) => evaluate(agent, undefined, 0);
});

export const evenSpread: Invariant = {
  id: "even-spread",
  summary: "Over a long run, agents get steps in proportion to their weights, and one of weight 0 is a last resort.",
  details:
    "A run ends when an agent joins, leaves or is updated, or the router restarts. Only agents that were able for exactly the same steps are compared. A share, or an agent that got nothing, fails only if a weighted random choice would do as badly less than once in 10^12 runs. Where steps have different rivals, a share must also be out of line with each step counted by its rivals' weight, as smooth round robin counts it. Pinned and fallback steps are left out, and so is the share of an agent that got one.",
  needs: "timeline.spread",
  part: "choice",
  unlock: "some 40 steps or more that two agents are able to take, or an agent of weight 0",
  judge(view) {
    const { decision, expected, contract } = view;
    if (decision.agent === null || expected.eligible.size === 0 || !isOrdinary(view)) return notJudged;
    const weightless = [...expected.tolerated.values()].filter((agent) => weigher(contract)(agent) === 0);
    if (!weightless.some(({ id }) => id === decision.agent)) return weightless.length > 0 ? holds : notJudged;
    return fails(
      "weightless-winner",
      `went to ${named(decision.agent)}, whose weight is 0`,
      `go to ${oneOf(expected.eligible.keys())}`,
    );
  },
  judgeEvent(tracker, { contract }, next): EventVerdict {
    if (next && !ENDS_A_RUN.has(next.type)) return notJudged;
    const views: StepView[] = [];
    for (let run = tracker.recall(RUN); run; run = run.earlier) views.push(run.view);
    tracker.note(RUN, "", undefined);
    const verdict = judgeRun(views, weigher(contract));
    if (verdict !== notJudged) tracker.reached.add(LONG_RUN);
    return verdict;
  },
};

export function addToRun(view: StepView, tracker: Tracker): void {
  if (view.decision.agent !== null) tracker.note(RUN, "", { view, earlier: tracker.recall(RUN) });
}
