import { whyTurnedDown } from "../../scenario/handoffs/outcome.js";
import type { HandoffScenario } from "../../scenario/handoffs/scenario.js";
import type { Transcript } from "../../scenario/handoffs/transcript.js";
import type { Failure } from "../failure.js";
import type { JudgingSuite } from "../hooks.js";
import type { Judgement } from "../judgement.js";
import type { Part } from "../symptoms.js";
import { holds, notJudged } from "../verdicts.js";
import { wellFormed } from "../well-formed.js";
import { conversationOf } from "./conversation.js";

/** Asks each invariant about what the stand-in model saw. */
export function judgeHandoffs(blank: Judgement, transcript: Transcript, suite: JudgingSuite): Judgement {
  const unplayable = whyTurnedDown(transcript);
  if (unplayable) return { ...blank, unplayable, turnedDown: true };
  const conversation = conversationOf(blank.scenario as HandoffScenario, transcript, suite.contract);
  const judgement: Judgement = { ...blank, conversation };
  judgement.verdicts.record(wellFormed.id, false);
  const found: (Failure & { turn?: number })[] = [];
  for (const { id, judgeRun } of suite.invariants) {
    const verdict = judgeRun?.(conversation) ?? notJudged;
    if (verdict === holds) judgement.verdicts.record(id, false);
    if (typeof verdict === "string") continue;
    found.push({ ...verdict, invariant: id, situation: "any", part: suite.symptoms.partOf(verdict.symptom) as Part });
  }

  // Once a wrong agent has run, or the right one has not, the rest of the conversation follows from that.
  const firstWrong = Math.min(...found.map(({ turn = Infinity }) => turn));
  judgement.failures = found.filter(({ turn = firstWrong }) => turn === firstWrong);
  for (const { invariant } of judgement.failures) judgement.verdicts.record(invariant, true);
  const leak = suite.invariants.find(({ role }) => role === "leak");
  if (leak && found.length === 0) judgement.verdicts.record(leak.id, false);
  // As for any target that gave no answer, a run that hung has no decisions. The engine then spares it repeats.
  if (transcript.outcome.outcome !== "hung") judgement.decisions = [];
  return judgement;
}
