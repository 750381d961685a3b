import type { Expression } from "../../contract/expression.js";
import { compileExpression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import { TIE } from "../../judge/candidates.js";
import type { Invariant, Verdict } from "../../judge/invariant.js";
import { fails, holds, notJudged } from "../../judge/invariant.js";
import { hangsOnWriting } from "../../judge/tidy-tags.js";
import { mayBeEligible } from "../../judge/timeline/conditions.js";
import type { StepView } from "../../judge/view.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent } from "../../scenario/types.js";
import { named, oneOf } from "../../wording/names.js";
import { decimal } from "../../wording/numbers.js";
import { isRecovering } from "../recovery/exhaustion.js";

export const preferredWinner: Invariant = {
  id: "preferred-winner",
  summary: "No eligible agent beats the winner by the contract's `prefer`.",
  details:
    "The higher number wins, and each breaks the ties of the one before. Numbers within 1e-9 are tied, and so are equal infinities. It is not judged on a pinned step, on an untagged one that has similarity, on one that may have been explored, or on a fallback. Under recovery, an agent whose result is rejected is no rival. With `prefer_among: N`, a winner that is beaten fails only if fewer than N - 1 others could have been drawn with it and lost. A busy or unhealthy agent counts as one that could.",
  needs: "prefer",
  when: ({ prefer }) => prefer.length > 0,
  picksWinner: true,
  unlock: "a step whose eligible agents `prefer` tells apart",
  whyBeaten,
  judge(view) {
    const { agent: id } = view.decision;
    const winner = id === null ? undefined : (view.expected.eligible.get(id) ?? view.expected.tolerated.get(id));
    if (!winner || !isPreferenceBinding(view)) return notJudged;
    if (view.contract.prefer_among !== undefined) return judgeDraw(winner, view);
    const score = scoreOf(winner, view);
    let beatsSome = false;
    for (const rival of rivalsIn(view)) {
      const { by, lead } = compare(scoreOf(rival, view), score);
      if (lead > 0)
        return fails(
          "wrong-winner",
          `went to ${named(winner.id)}, though ${contrast(winner, rival, by, view)}`,
          `go to ${oneOf(preferredAgents(view))}`,
        );
      beatsSome ||= lead < 0;
    }
    return beatsSome ? holds : notJudged;
  },
};

/** Under `prefer_among`, any agent may win but those that no draw would let win. */
function judgeDraw(winner: Agent, view: StepView): Verdict {
  const mayWin = winsSomeDraw(view);
  if (mayWin(winner)) return rivalsIn(view).every(mayWin) ? notJudged : holds;
  const score = scoreOf(winner, view);
  const [rival] = rivalsIn(view).filter((other) => compare(scoreOf(other, view), score).lead > 0) as [Agent];
  const why = contrast(winner, rival, compare(scoreOf(rival, view), score).by, view);
  const seen = `went to ${named(winner.id)}, which would lose in any draw of ${view.contract.prefer_among} agents: ${why}`;
  return fails("wrong-winner", seen, `go to ${oneOf(preferredAgents(view))}`);
}

/**
 * An agent can win if no rival beats it, or if enough others can lose to it to fill a draw. Some routers draw from the busy
 * and the unwell too, and then pass over those, so they can lose to anyone.
 */
function winsSomeDraw(view: StepView): (agent: Agent) => boolean {
  const { contract, expected, step, state, suite } = view;
  const drawable = [...expected.matching.values()].filter((agent) => mayBeEligible(agent, step, state, suite));
  const scores = rivalsIn(view).map((rival) => scoreOf(rival, view));
  scores.sort((a, b) => compare(b, a).lead);
  const mostAhead = Math.max(0, drawable.length - (contract.prefer_among ?? drawable.length));
  const bar = scores[mostAhead];
  return (agent) => !bar || compare(bar, scoreOf(agent, view)).lead <= 0;
}

export function isPreferenceBinding(view: StepView): boolean {
  const { step, scenario, contract, decision, expected } = view;
  // The router's own threshold for similarity may have dropped the preferred agent.
  const mayBeFiltered = expected.situation === "untagged" && step.similarity !== undefined;
  const mayBeExplored =
    contract.exploration &&
    scenario.policy.exploration_rate > 0 &&
    (decision.reason ?? "exploration") === "exploration";
  if (step.preferred_agent || mayBeFiltered || mayBeExplored) return false;
  return !doubtsOf(contract).some((hangs) =>
    [...expected.eligible.values(), ...expected.tolerated.values()].some((agent) => hangs(agent, step, view.state)),
  );
}

/** The agents that `prefer` lets win. */
export function preferredAgents(view: StepView): string[] {
  return rivalsIn(view)
    .filter(winsSomeDraw(view))
    .map(({ id }) => id);
}

/** Whether the preference at this place is what tells the winner from one of its rivals. */
export function isDecidedBy(place: number, view: StepView): boolean {
  const winner = view.expected.eligible.get(view.decision.agent ?? "");
  if (!winner || !isPreferenceBinding(view)) return false;
  return rivalsIn(view).some((rival) => compare(scoreOf(rival, view), scoreOf(winner, view)).by === place);
}

function rivalsIn(view: StepView): Agent[] {
  const eligible = [...view.expected.eligible.values()];
  return isRecovering(view) ? eligible.filter(({ id }) => !view.step.rejects.includes(id)) : eligible;
}

const preferencesOf = rememberedFor((contract: Contract) =>
  contract.prefer.map((source) => compileExpression(source, contract, "number")),
);

const doubtsOf = rememberedFor((contract: Contract) =>
  preferencesOf(contract).flatMap((preference) => hangsOnWriting(preference, contract) ?? []),
);

function scoreOf(agent: Agent, { contract, step, state }: StepView): number[] {
  return preferencesOf(contract).map(({ evaluate, readsLoad }) =>
    evaluate(agent, step, readsLoad ? state.load(agent.id) : 0),
  );
}

/** Which preference tells two scores apart, and whether the first leads (1), trails (-1) or ties (0). */
function compare(a: number[], b: number[]): { by: number; lead: number } {
  const by = a.findIndex((value, at) => Math.abs(value - (b[at] as number)) > TIE);
  return { by, lead: by < 0 ? 0 : Math.sign((a[by] as number) - (b[by] as number)) };
}

function whyBeaten(loser: Agent, view: StepView): string | undefined {
  const winner = view.expected.eligible.get(view.decision.agent ?? "");
  if (!winner || !view.expected.eligible.has(loser.id) || !isPreferenceBinding(view)) return undefined;
  const { by, lead } = compare(scoreOf(loser, view), scoreOf(winner, view));
  if (lead === 0) return `as preferred as ${named(winner.id)}, which won the tie`;
  const ahead = view.contract.prefer_among === undefined ? "passed over, though preferred" : "preferred, so not drawn";
  return `${lead < 0 ? "less preferred" : ahead}: ${contrast(loser, winner, by, view)}`;
}

function contrast(first: Agent, second: Agent, by: number, view: StepView): string {
  const { contract, step, state } = view;
  const { reads, valuesRead } = preferencesOf(contract)[by] as Expression;
  const worth = (agent: Agent): string => {
    const values = reads.length > 1 ? ` (${valuesRead(agent, step, state.load(agent.id))})` : "";
    return `${decimal(scoreOf(agent, view)[by] as number)} for ${named(agent.id)}${values}`;
  };
  return `\`${contract.prefer[by]}\` is ${worth(first)} and ${worth(second)}`;
}
