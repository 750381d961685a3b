import type { Contract } from "../contract/contract.js";
import { suiteOf } from "../features/index.js";
import { blindedBy } from "../judge/experiments.js";
import { inContract, promisedBy } from "../judge/invariant.js";
import type { Judgement } from "../judge/judge.js";
import { inAll } from "../result/problems.js";
import type { Defect, InvariantCount, RunResult, Suggestion } from "../result/run.js";
import { optionsAllowing } from "./5-group/hints.js";
import type { Counterexample } from "./counterexample.js";
import type { Examination } from "./examine.js";

type Counts = Record<string, number>;

/** What a run has seen so far. It does not grow with the number of scenarios, and workers' tallies add up. */
export interface Tally {
  runs: number;
  /** By invariant. */
  judged: Counts;
  failed: Counts;
  outside: Counts;
  /** Scenarios, by the reason that the adapter gave. */
  unplayable: Counts;
  /** By rule: the steps on which it let in an agent whose tags match. */
  letIn: Counts;
  /** Above 0 for each of the suite's `mustSee` that has been seen. */
  seen: Counts;
  reached: Record<"fleet" | "situation" | "tier" | "refusal" | "reason" | "state" | "unjudged", Counts>;
  /** For each defect id, where it first showed. */
  firstSeen: Map<string, FirstSeen>;
  /** Scenarios, by the ids that struck them together, so that ids can be pooled later without counting one twice. */
  struck: Counts;
  /** For each defect id, the contract options under which all its failures would be lawful. */
  options: Map<string, Suggestion[]>;
}

export interface FirstSeen {
  counterexample: Counterexample;
  /** The scenario's number, from 0. */
  index: number;
  steps: number;
}

export function emptyTally(): Tally {
  return {
    runs: 0,
    // A rule may be called `constructor`.
    judged: Object.create(null),
    failed: Object.create(null),
    outside: {},
    unplayable: Object.create(null),
    letIn: Object.create(null),
    seen: {},
    reached: { fleet: {}, situation: {}, tier: {}, refusal: {}, reason: {}, state: {}, unjudged: {} },
    firstSeen: new Map(),
    struck: {},
    options: new Map(),
  };
}

export function count(tally: Tally, { judgement, counterexamples }: Examination, index: number): void {
  tally.runs++;
  if (judgement.unplayable !== undefined) {
    add(tally.unplayable, judgement.unplayable);
    return;
  }
  for (const [id, failed] of judgement.verdicts.judged) {
    add(tally.judged, id);
    if (failed) add(tally.failed, id);
  }
  for (const feature of judgement.outside) {
    // An event outside the contract stops the judging of a timeline, and so costs every step that was still to come.
    const lost = feature.startsWith("timeline.events") ? judgement.views.filter((view) => !view).length : 1;
    add(tally.outside, feature, Math.max(lost, 1));
  }
  countReach(tally.reached, judgement);
  countLetIn(tally.letIn, judgement);
  const judgedBy = (judgement.story ?? judgement.views.find(Boolean))?.suite;
  for (const { id, seenIn } of judgedBy ? suiteOf(judgedBy.contract).mustSee : [])
    if (!tally.seen[id] && seenIn(judgement)) add(tally.seen, id);
  for (const counterexample of counterexamples) noteFirst(tally, { counterexample, index, steps: 1 });
  for (const failure of counterexamples) {
    const contract = judgement.views.find(Boolean)?.suite.contract;
    tally.options.set(failure.id, contract ? optionsAllowing(failure, contract, tally.options.get(failure.id)) : []);
  }
  if (counterexamples.length > 0) add(tally.struck, [...new Set(counterexamples.map(({ id }) => id))].sort().join(" "));
}

const FLEET_SIZES: [most: number, label: string][] = [
  [0, "0"],
  [1, "1"],
  [4, "2-4"],
  [8, "5-8"],
  [20, "9-20"],
];

function countReach(reached: Tally["reached"], { scenario, views, story, outside }: Judgement): void {
  const ambiguous = story
    ? story.turns.filter(({ obstacle }) => obstacle?.ambiguous).length
    : views.filter((view) => !view).length - outside.length;
  if (ambiguous > 0) add(reached.unjudged, "steps with no one right answer", ambiguous);
  for (const state of story?.suite.states ?? []) add(reached.state, state, story?.reached.has(state) ? 1 : 0);
  add(reached.fleet, FLEET_SIZES.find(([most]) => scenario.agents.length <= most)?.[1] ?? "21+");
  for (const view of views) {
    if (!view) continue;
    const { expected, decision } = view;
    add(reached.situation, expected.situation);
    if (expected.tier) add(reached.tier, expected.tier);
    if (decision.agent === null) add(reached.refusal, decision.refusal?.kind ?? "unstated");
    else add(reached.reason, decision.reason ?? "unstated");
  }
}

function countLetIn(letIn: Counts, { views }: Judgement): void {
  for (const view of views) {
    if (!view || view.contract.rules.length === 0) continue;
    const { barredBy, matching } = view.expected;
    for (const { id } of view.contract.rules) if ((barredBy.get(id) ?? 0) < matching.size) add(letIn, id);
  }
}

function noteFirst({ firstSeen }: Tally, first: FirstSeen): void {
  const known = firstSeen.get(first.counterexample.id);
  const earliest = known && known.index <= first.index ? known : first;
  firstSeen.set(first.counterexample.id, { ...earliest, steps: first.steps + (known?.steps ?? 0) });
}

function add(counts: Counts, key: string, amount = 1): void {
  counts[key] = (counts[key] ?? 0) + amount;
}

/** `times` is how many scenarios came out as the part's did. */
export function addTally(total: Tally, part: Tally, times = 1): Tally {
  const addAll = (into: Counts, from: Counts): void => {
    for (const [key, amount] of Object.entries(from)) add(into, key, amount * times);
  };
  total.runs += part.runs * times;
  for (const key of ["judged", "failed", "outside", "unplayable", "letIn", "seen", "struck"] as const)
    addAll(total[key], part[key]);
  for (const key of Object.keys(total.reached) as (keyof Tally["reached"])[])
    addAll(total.reached[key], part.reached[key]);
  for (const first of part.firstSeen.values()) noteFirst(total, { ...first, steps: first.steps * times });
  for (const [id, options] of part.options) total.options.set(id, inAll([options, total.options.get(id) ?? options]));
  return total;
}

/** How many scenarios any of these defect ids struck. */
function scenariosStruck({ struck }: Tally, ids: string[]): number {
  return Object.entries(struck)
    .filter(([together]) => together.split(" ").some((id) => ids.includes(id)))
    .reduce((sum, [, scenarios]) => sum + scenarios, 0);
}

/** The other ids that struck many of this one's scenarios, and at least twice as many as chance would give. */
export function companionsOf(id: string, tally: Tally): string[] {
  const own = scenariosStruck(tally, [id]);
  return [...tally.firstSeen.keys()].filter((other) => {
    const theirs = scenariosStruck(tally, [other]);
    const both = own + theirs - scenariosStruck(tally, [id, other]);
    return other !== id && both >= 2 && both / own >= Math.max(0.3, (2 * theirs) / tally.runs);
  });
}

export function countsOf(
  tally: Tally,
  contract: Contract,
): Pick<RunResult, "runs" | "invariants" | "outside_contract" | "unplayable" | "reached"> {
  // In a fixed order, which the order of arrival from workers is not.
  const sorted = (counts: Counts): Counts =>
    Object.fromEntries(Object.entries(counts).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true })));
  return {
    runs: tally.runs,
    invariants: suiteOf(contract).catalogue.map((invariant): InvariantCount => {
      const { id, needs, unlock } = invariant;
      const [judged = 0, failed = 0] = [tally.judged[id], tally.failed[id]];
      const promised = inContract(invariant, contract);
      const blinded = blindedBy(suiteOf(contract).causes.find((cause) => cause.invariant === id) ?? {}, contract);
      const skipped = contract.skip.includes(id) ? "it" : blinded;
      return {
        id,
        judged,
        failed,
        not_judged: tally.runs - judged,
        unlock: skipped ? `taking ${skipped} out of \`skip\`` : promised || !needs ? unlock : promisedBy(needs),
        in_contract: promised,
        ...(contract.rules.some((rule) => rule.id === id) && { let_in: tally.letIn[id] ?? 0 }),
      };
    }),
    outside_contract: sorted(tally.outside),
    ...(Object.keys(tally.unplayable).length > 0 && { unplayable: commonest(sorted(tally.unplayable)) }),
    reached: Object.fromEntries(
      Object.entries(tally.reached)
        .filter(([dimension, counts]) => !["state", "unjudged"].includes(dimension) || Object.keys(counts).length > 0)
        .map(([dimension, counts]) => [dimension, sorted(counts)]),
    ),
  };
}

const MOST_REASONS = 20;

/** A reason may quote its scenario, and so be one of thousands. The rarer ones are then counted together. */
function commonest(reasons: Counts): Counts {
  const entries = Object.entries(reasons).sort(([, a], [, b]) => b - a);
  const others = entries.splice(MOST_REASONS).reduce((sum, [, scenarios]) => sum + scenarios, 0);
  return Object.fromEntries(others > 0 ? [...entries, ["other reasons", others]] : entries);
}

/** A defect with the counts of the ids that turned out to be it. */
export function withCounts({ lawful_with: _, ...defect }: Defect, firstSeen: FirstSeen[], tally: Tally): Defect {
  const options = inAll(firstSeen.map(({ counterexample }) => tally.options.get(counterexample.id)));
  return {
    ...defect,
    ...(options.length > 0 && { lawful_with: options }),
    count: scenariosStruck(
      tally,
      firstSeen.map(({ counterexample }) => counterexample.id),
    ),
    steps: firstSeen.reduce((sum, { steps }) => sum + steps, 0),
    first_seen: Math.min(...firstSeen.map(({ index }) => index)) + 1,
  };
}
