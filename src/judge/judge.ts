import type { Lacking } from "../contract/types.js";
import type { Answer } from "../scenario/decision.js";
import { NEEDS_HANDOFFS } from "../scenario/handoffs/scenario.js";
import type { Scenario } from "../scenario/types.js";
import { type Fleet, fleetOf } from "./fleet.js";
import { judgeHandoffs } from "./handoffs/judge.js";
import type { JudgingSuite } from "./hooks.js";
import type { Judgement } from "./judgement.js";
import { judgeStep } from "./step.js";
import { judgeTimeline } from "./timeline/fold.js";
import { Verdicts } from "./verdicts.js";
import { type StepView, viewOf } from "./view.js";
import { readAnswer, readTimelineAnswer, wellFormed } from "./well-formed.js";

export type { Judgement };

/** How a framework's adapter fails when it is sent steps: `KeyError: 'model'`, `undefined (reading 'url')`. */
const WANTS_A_MODEL =
  /(KeyError: |reading |property )'(model|url|handoffs|prompt|max_turns|start)'|takes a second argument/;

/** Judges one answer, with no further call to the target. */
export function judge(
  scenario: Scenario,
  answer: Answer,
  suite: JudgingSuite,
  fleet: Fleet = fleetOf(scenario, suite.tagKey),
): Judgement {
  const judgement: Judgement = {
    scenario,
    decisions: undefined,
    verdicts: new Verdicts(),
    views: [],
    outside: [],
    failures: [],
  };
  if ("unplayable" in answer) return { ...judgement, unplayable: answer.unplayable };
  const { timeline, handoffs } = suite.contract;
  if ("decisions" in answer && (handoffs || scenario.moves)) {
    if (handoffs && scenario.moves && answer.transcript) return judgeHandoffs(judgement, answer.transcript, suite);
    return {
      ...judgement,
      unplayable: "hand-offs need a contract with `handoffs`, a scenario with `moves`, and a model",
    };
  }
  const decisions = timeline ? readTimelineAnswer(answer, scenario) : readAnswer(answer, scenario, fleet);
  if (scenario.events && !timeline && "decisions" in answer) {
    const outside = scenario.steps.map((): Lacking => "timeline");
    return {
      ...judgement,
      decisions: Array.isArray(decisions) ? decisions : [],
      views: outside.map(() => undefined),
      outside,
    };
  }
  judgement.verdicts.record(wellFormed.id, !Array.isArray(decisions));
  if (!Array.isArray(decisions)) {
    const log = "outage" in answer ? answer.outage.log : undefined;
    const aboutHandoffs = handoffs
      ? { expected: "answer with the run's `outcome`" }
      : WANTS_A_MODEL.test([decisions.seen, ...(log ?? [])].join()) && { finding: NEEDS_HANDOFFS };
    judgement.failures.push({
      ...decisions,
      ...aboutHandoffs,
      invariant: wellFormed.id,
      situation: "any",
      part: "answer",
      log,
    });
    return judgement;
  }

  judgement.decisions = decisions;
  if (timeline) return judgeTimeline(judgement, decisions, suite);
  // Without a timeline no step ends or waits, so each step can be judged by itself, even after an earlier one has
  // failed.
  judgement.views = scenario.steps.map((_, index) => {
    const view = viewOf(scenario, decisions, index, suite, fleet);
    const { obstacle } = view;
    if (obstacle?.lacks) judgement.outside.push(obstacle.lacks);
    judgeStep(view, judgement);
    return obstacle ? undefined : view;
  });
  return judgement;
}

/**
 * Records `holds` for invariants that fail only by way of a cause, such as spelling, if a step was right though that
 * cause could have spoilt it. This can find no failure, so callers skip it while shrinking.
 */
export function markHeld({ views, failures, verdicts }: Judgement, recorded: boolean): void {
  const spoilt =
    failures.length > 0 ? new Set(failures.filter(({ part }) => part !== "boot").map(({ view }) => view)) : undefined;
  const right = views.filter((view): view is StepView => view !== undefined && !spoilt?.has(view));
  for (const { invariant, atStake } of right[0]?.suite.causes ?? []) {
    if (atStake && !verdicts.judged.has(invariant) && right.some((view) => atStake(view, recorded)))
      verdicts.record(invariant, false);
  }
}
