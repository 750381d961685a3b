import type { Expression } from "../../contract/expression.js";
import { compileExpression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import { TIE } from "../../judge/candidates.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged } from "../../judge/invariant.js";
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
    "The higher number wins, and each breaks the ties of the one before. Numbers within 1e-9 are tied, and so are equal infinities. It is not judged on a pinned step, on one that may have been explored, or on a fallback. Under recovery, an agent whose result is rejected is no rival.",
  needs: "prefer",
  when: ({ prefer }) => prefer.length > 0,
  picksWinner: true,
  unlock: "a step whose eligible agents `prefer` tells apart",
  whyBeaten,
  judge(view) {
    const { agent: id } = view.decision;
    const winner = id === null ? undefined : (view.expected.eligible.get(id) ?? view.expected.tolerated.get(id));
    if (!winner || !isPreferenceBinding(view)) return notJudged;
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

export function isPreferenceBinding(view: StepView): boolean {
  const { step, scenario, contract, decision } = view;
  const mayBeExplored =
    contract.exploration &&
    scenario.policy.exploration_rate > 0 &&
    (decision.reason ?? "exploration") === "exploration";
  return !step.preferred_agent && !mayBeExplored;
}

export function preferredAgents(view: StepView): string[] {
  const scored = rivalsIn(view).map((agent) => ({ id: agent.id, score: scoreOf(agent, view) }));
  const [best] = scored.toSorted((a, b) => compare(b.score, a.score).lead);
  return scored.filter(({ score }) => best && compare(best.score, score).lead === 0).map(({ id }) => id);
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
  return `${lead < 0 ? "less preferred" : "passed over, though preferred"}: ${contrast(loser, winner, by, view)}`;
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
