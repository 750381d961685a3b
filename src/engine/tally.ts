import { suiteOf } from "../features/index.js";
import type { Judgement } from "../judge/judge.js";
import { inAll } from "../result/problems.js";
import type { Defect, Suggestion } from "../result/run.js";
import { optionsAllowing } from "./5-group/hints.js";
import type { Counterexample } from "./counterexample.js";
import type { Examination } from "./examine.js";

export type Counts = Record<string, number>;

/** What a run has seen so far. It does not grow with the number of scenarios, and workers' tallies add up. */
export interface Tally {
  runs: number;
  /** Scenarios, by invariant. */
  judged: Counts;
  failed: Counts;
  /** Steps that were not judged, by the feature that they use and the contract lacks. */
  outside: Counts;
  /** Scenarios, by the reason that the adapter gave. */
  unplayable: Counts;
  /** By rule: the steps on which it let in an agent whose tags match. */
  letIn: Counts;
  /** Above 0 for each of the suite's `mustSee` that has been seen. */
  seen: Counts;
  reached: Record<"fleet" | "situation" | "tier" | "refusal" | "reason" | "state" | "move" | "unjudged", Counts>;
  /** For each defect id, where it first showed. */
  firstSeen: Map<string, FirstSeen>;
  /** Scenarios, by all the defect ids that each showed, as in "a b". If a and b prove to be one defect, it counts once. */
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
    // Users choose these keys, and may call a rule `constructor`.
    judged: Object.create(null),
    failed: Object.create(null),
    outside: {},
    unplayable: Object.create(null),
    letIn: Object.create(null),
    seen: {},
    reached: { fleet: {}, situation: {}, tier: {}, refusal: {}, reason: {}, state: {}, move: {}, unjudged: {} },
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
  const contract = (judgement.conversation ?? judgement.story?.suite ?? judgement.views.find(Boolean))?.contract;
  for (const { id, seenIn } of contract ? suiteOf(contract).mustSee : [])
    if (!tally.seen[id] && seenIn(judgement)) add(tally.seen, id);
  for (const failure of counterexamples) {
    noteFirst(tally, { counterexample: failure, index, steps: 1 });
    tally.options.set(
      failure.id,
      contract ? optionsAllowing(failure, contract, tally.options.get(failure.id), true) : [],
    );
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

function countReach(reached: Tally["reached"], { scenario, views, story, outside, conversation }: Judgement): void {
  // A move that the request gave no way to say became a final answer, and tested nothing.
  const said = conversation?.transcript.calls.filter((call) => call.said.kind !== "final");
  const played = new Set(said?.map(({ move = -1 }) => scenario.moves?.[move]?.type));
  for (const type of played) if (type) add(reached.move, type);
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

function countLetIn(letIn: Counts, { views, conversation }: Judgement): void {
  // An allowed agent keeps every rule.
  if (conversation?.turns.some(({ allowed }) => allowed.length > 0))
    for (const { id } of conversation.contract.rules) add(letIn, id);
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

/** Adds `part` to `total`, `times` over: a log judges one row on behalf of all the rows that are like it. */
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

/** Fills in a defect's counts. `firstSeen` has an entry for each id under which the search saw this defect. */
export function withCounts({ lawful_with: _, ...defect }: Defect, firstSeen: FirstSeen[], tally: Tally): Defect {
  const ids = firstSeen.map(({ counterexample }) => counterexample.id);
  const options = inAll(ids.map((id) => tally.options.get(id)));
  return {
    ...defect,
    ...(options.length > 0 && { lawful_with: options }),
    count: scenariosStruck(tally, ids),
    steps: firstSeen.reduce((sum, { steps }) => sum + steps, 0),
    first_seen: Math.min(...firstSeen.map(({ index }) => index)) + 1,
  };
}
