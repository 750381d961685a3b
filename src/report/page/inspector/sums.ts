import type { Decision } from "../../../scenario/decision.js";
import { decimalSum } from "../../../wording/numbers.js";
import type { Experiment } from "./experiment.js";
import { waitingAtEnd } from "./waiting.js";

/** An experiment's totals. A step that still waits at the end of a timeline has no decision, and is unassigned too. */
export function outcomeTotals(experiment: Experiment): Map<string, number> {
  const totals = totalsOf(experiment.decisions);
  if (!experiment.scenario.events || !experiment.isAnswered) return totals;
  const waiting = waitingAtEnd(experiment).size;
  const unassigned = (totals.get("unassigned") ?? 0) + waiting;
  return new Map([["awards", 0], ...totals, ["unassigned", unassigned], ["of which waiting", waiting]]);
}

/** Sums over the `first` decisions, by name. A sum that no decision reports is left out. */
export function totalsOf(decisions: Decision[], first: number = decisions.length): Map<string, number> {
  const reports = (field: keyof Decision): boolean => decisions.some((decision) => decision[field]);
  const sums: [name: string, applies: boolean, of: (decision: Decision) => number][] = [
    ["awards", true, ({ agent }) => (agent === null ? 0 : 1)],
    ["credits", reports("offers"), ({ agent, offers }) => offers?.find((offer) => offer.agent === agent)?.price ?? 0],
    ["solicitations", reports("offers"), ({ offers = [] }) => offers.length],
    ["solicitations", reports("bids"), ({ bids, ranking = [] }) => (bids ? ranking.length : 0)],
    ["boots", reports("boots"), ({ boots = [] }) => boots.length],
    ["unassigned", true, ({ agent }) => (agent === null ? 1 : 0)],
  ];
  const reported = sums.filter(([, applies]) => applies && decisions.length > 0);
  return new Map(reported.map(([name, , of]) => [name, decimalSum(decisions.slice(0, first).map(of))]));
}
