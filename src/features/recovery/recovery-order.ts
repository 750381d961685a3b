import { type Candidates, leaders } from "../../judge/candidates.js";
import type { Cause } from "../../judge/experiments.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged, type Verdict } from "../../judge/invariant.js";
import { contenders, intruder } from "../../judge/outcome.js";
import { sameSet } from "../../judge/sets.js";
import type { StepView } from "../../judge/view.js";
import type { Attempt } from "../../scenario/decision.js";
import { listed, named, oneOf } from "../../wording/names.js";
import { type Selection, selectionOf } from "../merit/selection.js";
import { isRecovering, mayBeExhausted, mayHaveTriedAll } from "./exhaustion.js";

export const recoveryOrder: Invariant = {
  id: "recovery-order",
  part: "choice",
  summary:
    "A rejected step moves to the best candidate not yet tried, with every earlier failure, and stops at the first acceptance.",
  details:
    "The first attempt is judged by `best-merit` and `cheapest-competent`. Without `merit`, any untried eligible agent may come next, and the router may give up only once it has tried them all, its own `ranking`, or `max_candidates` of them. `retries` lets it stop sooner, or go round again. Without `attempts`, only the outcome is judged.",
  needs: "recovery",
  unlock: "a step under recovery whose checker rejects an eligible agent, or the `attempts` field",
  judge(view) {
    const { decision, step, expected } = view;
    const { attempts } = decision;
    if (!isRecovering(view)) {
      return attempts && attempts.length > 1
        ? fails("wrong-retry", "was retried with recovery off", "be tried once")
        : notJudged;
    }
    if (intruder(view) !== undefined) return notJudged;
    if (decision.agent !== null && step.rejects.includes(decision.agent)) {
      return fails(
        "rejected-winner",
        `stayed with ${named(decision.agent)}, whose result is rejected`,
        "move on to the next candidate, or be refused as exhausted",
      );
    }
    const selection = selectionOf(view);
    if (attempts) return judgeAttempts(attempts, selection?.candidates, view);
    if (!step.rejects.some((id) => expected.eligible.has(id))) return notJudged;
    return selection ? judgeOutcome(selection, view) : judgeGivingUp(view);
  },
};

/**
 * Blames recovery for a refusal that goes away when no result is rejected. Without `attempts`, nothing else shows that
 * a router gave up.
 */
export const rejectionCause: Cause = {
  invariant: recoveryOrder.id,
  order: 30,
  parts: ["gate"],
  finding: "With no result rejected, it is routed correctly.",
  remove(view, symptom) {
    const { scenario, step } = view;
    if (symptom !== "step-refused" || !isRecovering(view) || step.rejects.length === 0) return undefined;
    return { ...scenario, steps: scenario.steps.with(view.index, { ...step, rejects: [] }) };
  },
};

function judgeAttempts(attempts: Attempt[], candidates: Candidates | undefined, view: StepView): Verdict {
  const { decision, step, contract } = view;
  const tried: string[] = [];
  let accepted: string | null = null;
  for (const attempt of attempts) {
    const agent = named(attempt.agent);
    if (accepted !== null)
      return fails("wrong-retry", `went on to ${agent}`, `stop with ${named(accepted)}, whose result is accepted`);
    const isRepeat = tried.includes(attempt.agent);
    if (isRepeat && !(contract.retries?.repeat && mayHaveTriedAll(tried, view))) {
      const should = contract.retries?.repeat ? "try every candidate before it repeats one" : "try each candidate once";
      return fails("wrong-retry", `was given to ${agent} twice`, should);
    }
    if (candidates && tried.length > 0 && !isRepeat) {
      const next =
        tried.length < candidates.count
          ? leaders(
              candidates.possible.filter((c) => !tried.includes(c.agent.id)),
              candidates.tie,
            )
          : [];
      if (!next.includes(attempt.agent)) {
        return fails(
          "wrong-retry",
          `was retried with ${agent}`,
          next.length > 0 ? `go on to ${oneOf(next)}` : "stop, with no candidate left",
        );
      }
    }
    if (attempt.accepted === step.rejects.includes(attempt.agent)) {
      return fails(
        "wrong-handover",
        `reported ${agent} as ${attempt.accepted ? "accepted" : "rejected"}`,
        "report what the checker said",
      );
    }
    if (!sameSet(attempt.carried, tried)) {
      return fails(
        "wrong-handover",
        `handed ${agent} the failures of ${listed(attempt.carried)}`,
        `hand on those of ${listed(tried)}`,
      );
    }
    tried.push(attempt.agent);
    if (attempt.accepted) accepted = attempt.agent;
  }

  if (decision.agent !== accepted) {
    return fails(
      "wrong-handover",
      `ended with ${listed(decision.agent === null ? [] : [decision.agent])}`,
      `end with the attempt that was accepted: ${listed(accepted === null ? [] : [accepted])}`,
    );
  }
  if (tried.length === 0) return notJudged;
  return judgeGivingUp(view, tried);
}

/** Without `attempts`, any agent that the checker rejects may have been tried. */
function judgeGivingUp(view: StepView, attempts?: string[]): Verdict {
  const { decision, step, contract, expected } = view;
  const tried =
    attempts ?? [...new Set(step.rejects)].filter((id) => expected.eligible.has(id) || expected.tolerated.has(id));
  if (decision.agent !== null || tried.length >= (contract.retries?.max_attempts ?? Number.POSITIVE_INFINITY))
    return holds;
  if (mayHaveTriedAll(tried, view)) return holds;
  const untried = contenders(view).filter((id) => !tried.includes(id));
  return fails(
    "gave-up-early",
    attempts ? `was given up after ${listed(tried)}` : "was given up",
    `go on to ${oneOf(untried)}`,
  );
}

function judgeOutcome(
  { candidates, mayBeExplored, thrifty }: Selection,
  { decision, step, contract }: StepView,
): Verdict {
  const standing = candidates.possible.filter(({ agent }) => !step.rejects.includes(agent.id));
  if (decision.agent === null) {
    // Rejected agents that outrank every acceptable one would be tried first. A first pick by exploration or by cost
    // adds one more.
    const bar = Math.max(...candidates.certain.filter((one) => standing.includes(one)).map(({ merit }) => merit));
    const before = candidates.possible.filter(
      (one) => !standing.includes(one) && one.merit >= bar - candidates.tie,
    ).length;
    const mayStop =
      before + Number(mayBeExplored || thrifty) >= (contract.retries?.max_attempts ?? Number.POSITIVE_INFINITY);
    return mayStop || mayBeExhausted(candidates, step.rejects)
      ? holds
      : fails("gave-up-early", "was given up", `go on to ${oneOf(leaders(standing, candidates.tie))}`);
  }
  const winner = standing.find(({ agent }) => agent.id === decision.agent);
  // If the first pick was by exploration or by cost and its result was accepted, it need not be the best by merit.
  const isBest =
    winner && (mayBeExplored || thrifty || standing.every(({ merit }) => merit <= winner.merit + candidates.tie));
  if (isBest) return holds;
  // With no candidate rejected there was no retry, and the winner is for `best-merit` to judge.
  if (standing.length === candidates.possible.length) return notJudged;
  return fails(
    "wrong-winner",
    `ended with ${named(decision.agent)}`,
    `end with ${oneOf(leaders(standing, candidates.tie))}`,
  );
}
