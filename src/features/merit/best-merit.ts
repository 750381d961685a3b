import { type Candidates, leaders } from "../../judge/candidates.js";
import type { Invariant } from "../../judge/invariant.js";
import { fails, holds, notJudged, type Verdict } from "../../judge/invariant.js";
import { firstRepeat } from "../../judge/sets.js";
import type { StepView } from "../../judge/view.js";
import type { Ranked, Reason } from "../../scenario/decision.js";
import { listed, named, oneOf } from "../../wording/names.js";
import { decimal } from "../../wording/numbers.js";
import { competent, type Selection, selectionOf } from "./selection.js";

/** How far a reported merit may be from the true one. */
const ROUNDING = 1e-6;

export const bestMerit: Invariant = {
  id: "best-merit",
  summary:
    "Of those left by the semantic filter and the cap, one with the best merit wins, except on a cheap or an explored step. Exploration stays within that shortlist.",
  details:
    "Merits within 1e-9 are tied, or within more if the weights add up to over 100, at the edge of the shortlist too. `ranking`, if given, must be the shortlist, best first, with merits right to 1e-6; and `reason` must be true. Under recovery the winner is the first attempt, so without `attempts` it is not judged if a candidate is rejected.",
  needs: "merit",
  // In a market the price decides, whatever the merits.
  when: ({ merit, prices }) => Boolean(merit && !prices),
  picksWinner: true,
  fixesRanking: true,
  unlock: "a step without a hard pin whose eligible agents differ in merit, or the `ranking` or `reason` field",
  judge(view) {
    const selection = selectionOf(view);
    if (!selection || view.expected.situation === "pinned") return notJudged;
    const winner = view.contract.bids ? notJudged : judgeWinner(selection, view);
    if (typeof winner === "object" || !view.decision.ranking || view.expected.eligible.size === 0) return winner;
    return judgeRanking(view.decision.ranking, selection.candidates);
  },
};

function judgeWinner(selection: Selection, { expected, scenario: { policy }, contract }: StepView): Verdict {
  const { candidates, first, reason, mayBeExplored, thrifty } = selection;
  if (first === undefined || !expected.eligible.has(first)) return notJudged;
  const possible = candidates.possible.map(({ agent }) => agent.id);
  if (!possible.includes(first)) {
    const should =
      possible.length > 0 ? `go to a candidate: ${oneOf(possible)}` : "be refused, as similarity leaves nobody";
    return fails("wrong-winner", `went to ${named(first)}, which is not a candidate`, should);
  }
  if (mayBeExplored) return expected.eligible.size > possible.length ? holds : notJudged;
  if (contract.exploration && policy.exploration_rate === 1 && candidates.count > 1) {
    return fails("wrong-reason", `gave the reason ${reason}`, "explore, as the rate is 1");
  }
  // A cheap, checked step may go to a cheaper agent than the best. `cheapest-competent` judges that, so this does not.
  if (thrifty && (!contract.cheapest || competent(candidates.possible, policy.merit_floor, candidates.tie).length > 0))
    return notJudged;
  if (reason === "cheapest-competent" && contract.cheapest) return notJudged;

  const top = leaders(candidates.possible, candidates.tie);
  if (!top.includes(first))
    return fails("wrong-winner", `went to ${named(first)}`, `go to ${oneOf(top)}, best by merit`);
  if (reason === undefined) return expected.eligible.size > top.length ? holds : notJudged;
  // With a single candidate, both `sole-candidate` and `argmax-merit` are true reasons.
  const truthful: (Reason | undefined)[] = ["argmax-merit", candidates.count === 1 ? "sole-candidate" : undefined];
  return truthful.includes(reason)
    ? holds
    : fails(
        "wrong-reason",
        `gave the reason ${reason}`,
        `give ${candidates.count === 1 ? "sole-candidate" : "argmax-merit"}`,
      );
}

function judgeRanking(ranking: Ranked[], { count, tie, possible, certain }: Candidates): Verdict {
  const ids = ranking.map(({ agent }) => agent);
  const ranked = new Set(ids);
  const merits = new Map(possible.map(({ agent, merit }) => [agent.id, merit]));
  const wrongList = (): Verdict =>
    fails("wrong-ranking", `ranked ${listed(ids)}`, `rank ${listed([...merits.keys()].slice(0, count))}`);
  if (ids.length !== count || firstRepeat(ids) !== undefined || certain.some(({ agent }) => !ranked.has(agent.id)))
    return wrongList();

  let above = Number.POSITIVE_INFINITY;
  for (const { agent, merit } of ranking) {
    const due = merits.get(agent);
    if (due === undefined || due > above + tie) return wrongList();
    if (Math.abs(merit - due) > Math.max(tie, ROUNDING * Math.max(1, Math.abs(due)))) {
      return fails("wrong-ranking", `gave ${named(agent)} a merit of ${decimal(merit)}`, `give it ${decimal(due)}`);
    }
    above = due;
  }
  return holds;
}
