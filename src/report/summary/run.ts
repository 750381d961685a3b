import { howToAdd } from "../../contract/contract.js";
import { gapInWords, gapsOf } from "../../result/gaps.js";
import type { CaseOutcome, InvariantCount, RunResult } from "../../result/run.js";
import { byBytes } from "../../scenario/order.js";
import { counted, number, percent } from "../text.js";
import { logCoverage, logWarnings } from "./log.js";
import type { Fact, Table } from "./table.js";

/** Under this share of generated scenarios, a clean count says little. */
const RARELY = 0.01;

export function verdictOf({ judged, failed }: InvariantCount): "held" | "failed" | "not judged" {
  if (failed > 0) return "failed";
  return judged > 0 ? "held" : "not judged";
}

/** The invariants that are worth a row, and those that the contract has no use for. */
export function byContract({ invariants, required }: RunResult): Record<"invariants" | "outside", InvariantCount[]> {
  const outside = invariants.filter(
    ({ id, in_contract, judged }) => !in_contract && judged === 0 && !required.includes(id),
  );
  return { invariants: invariants.filter((count) => !outside.includes(count)), outside };
}

/** What the counts of one invariant leave unsaid. */
export function remarkOn(count: InvariantCount, run: RunResult): string {
  if (count.judged === 0) return `${run.required.includes(count.id) ? "required, but " : ""}needs ${count.unlock}`;
  if (count.failed === 0) return "";
  const own = run.defects.filter((defect) => defect.invariant === count.id);
  if (own.length === 0) return "reported under a more telling invariant";
  return own.every((defect) => defect.waiver) ? "waived" : "";
}

export function invariantTable(run: RunResult): Table {
  return {
    head: ["invariant", "held", "failed", "not judged", ""],
    figures: [1, 2, 3],
    rows: run.invariants.map((count) => [
      count.id,
      ...[count.judged - count.failed, count.failed, count.not_judged].map((figure) => number(figure)),
      remarkOn(count, run),
    ]),
  };
}

/** Each dimension of what the scenarios reached, commonest value first. */
export function reachedFacts({ reached }: RunResult): Fact[] {
  return Object.entries(reached).flatMap(([dimension, counts]) => {
    const values = Object.entries(counts).sort(([a, m], [b, n]) => n - m || byBytes(a, b));
    // States have long names, so each gets a row.
    if (dimension === "state") return values.map(([value, n]): Fact => [dimension, `${value} (${number(n)})`]);
    return values.length > 0 ? [[dimension, values.map(([value, n]) => `${value} (${number(n)})`).join(", ")]] : [];
  });
}

const CASE_OUTCOMES = { fails: "still failing", passes: "passing", "not-judged": "not judged" };

/** What the run covered besides its counts. */
export function coverageOf(run: RunResult): string[] {
  const { exhaustive, shard, partial, cases } = run;
  const whole = partial === undefined && (shard?.count ?? 1) === 1;
  const tally = Object.entries(CASE_OUTCOMES).flatMap(([outcome, words]) => {
    const count = cases.filter((saved) => saved.outcome === outcome).length;
    return count > 0 ? [`${number(count)} ${words}`] : [];
  });
  return [
    ...(exhaustive === undefined ? [] : [`${whole ? "Exhaustive" : "Only part of an exhaustive run"}: ${exhaustive}`]),
    ...logCoverage(run),
    ...(cases.length > 0 ? [`Replayed ${counted(cases.length, "saved case")}: ${tally.join(", ")}.`] : []),
  ];
}

/** Everything that limits what the run shows, or that its owner should act on. */
export function warningsOf(run: RunResult): string[] {
  return [
    ...(run.partial === undefined ? [] : [`Partial run: ${run.partial}`]),
    ...run.cases.flatMap(caseWarnings),
    ...Object.entries(run.outside_contract).flatMap(([feature, steps]) => outsideContract(feature, steps, run)),
    ...unplayable(run),
    ...rarelyJudged(run),
    ...logWarnings(run.log),
    ...run.warnings,
    ...gapsOf(run).map(gapInWords),
  ];
}

function caseWarnings({ file, invariant = "its invariant", outcome, waiver }: CaseOutcome): string[] {
  if (waiver?.status === "expired") return [`Expired waiver: ${file} counted until ${waiver.expires}.`];
  if (outcome === "not-judged" && ["difference", "tie-break"].includes(invariant))
    return [`${file} is about two routers. Give it to diff.`];
  if (outcome === "not-judged") return [`${file} is not known to be fixed: ${invariant} could not be judged on it.`];
  const advice = "Delete the file, or only its `waiver:` key to keep the case as a regression test.";
  return waiver?.status === "stale" ? [`Stale waiver: ${file} no longer fails that way. ${advice}`] : [];
}

function unplayable({ unplayable = {}, runs }: RunResult): string[] {
  const reasons = Object.entries(unplayable).sort(([, a], [, b]) => b - a);
  const total = reasons.reduce((sum, [, count]) => sum + count, 0);
  if (total === 0) return [];
  const commonest = reasons.slice(0, 3).map(([reason, count]) => `${reason} (${number(count)})`);
  const list = [...commonest, ...(reasons.length > 3 ? ["and others"] : [])].join("; ");
  return [`Not judged: ${number(total)} of ${counted(runs, "scenario")}, which the adapter found unplayable: ${list}.`];
}

function outsideContract(feature: string, steps: number, { contract }: RunResult): string[] {
  if (steps === 0) return [];
  const unjudged = `${counted(steps, "step")} went outside the contract and ${steps === 1 ? "was" : "were"} not judged`;
  return [`${unjudged}. If the router promises ${feature}, ${howToAdd(feature, contract)}.`];
}

function rarelyJudged({ kind, seed, shard, runs, invariants }: RunResult): string[] {
  if (kind !== "check" || seed === undefined || shard) return [];
  return invariants
    .filter(({ in_contract, judged }) => in_contract && judged > 0 && judged < runs * RARELY)
    .map(
      ({ id, judged, unlock }) =>
        `${id} was judged in only ${counted(judged, "scenario")} (${percent(judged / runs)}). It needs ${unlock}.`,
    );
}
