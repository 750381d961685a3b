import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { partOf } from "../../features/index.js";
import type { Numbered } from "../../generate/scenario.js";
import type { Failure } from "../../judge/failure.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import { FALLBACK, partsOf } from "../../scenario/parts.js";
import { mix } from "../../scenario/random.js";
import { MARK, type RunRecord } from "../../scenario/waiver.js";
import type { Counterexample } from "../counterexample.js";
import type { Examination } from "../examine.js";

/** A run or a shard keeps the outcomes of this many scenarios, so that a long one does not grow in memory. */
export const MOST_OUTCOMES = 5000;
const SCENARIOS_HASHED = 64;
/** A record keeps `choices` for only one scenario in this many, since random bits do not compress. */
export const CHOICES_EVERY = 4;

/** How one scenario ended. Plain data, so that a worker thread can hand it over. */
export interface Outcome {
  /** A character from `MARK`: passed, failed in one of two ways, or not run. */
  mark: string;
  /** One bit of a hash of the agents that the router chose, as `0` or `1`. */
  choices: string;
  /** The defect ids that it showed. */
  ids: string[];
  /** What the scenario uses, if it failed: see `partsOf`. */
  parts: string[];
  /** In a user's own app: where it went wrong, as `ID: orders → refund`. Two bugs there often share an id. */
  handoffs?: string[];
}

/** By the scenario's number, from 0. */
export type Outcomes = Map<number, Outcome>;

/** Which scenarios a check made, and how they ended. */
export interface Recorded {
  /** Undefined for an exhaustive run. */
  seed: number | undefined;
  /** Its own scenarios, or those that it would make under another seed. */
  scenariosFor(seed: number | undefined): Numbered;
  runs: number;
  outcomes: Outcomes;
}

export function outcomeOf({ judgement, counterexamples }: Examination): Outcome {
  const { failures, scenario, unplayable, decisions = [] } = judgement;
  const ids = counterexamples.map(({ id }) => id);
  const parts = ids.length > 0 ? partsOf(scenario) : [];
  if (counterexamples.some(({ inFallback }) => inFallback)) parts.push(FALLBACK);
  let hash = 0;
  for (const { agent } of decisions) for (const letter of agent ?? " ") hash = mix(hash + letter.charCodeAt(0));
  const failed = failures.some(isForced) ? MARK.forced : MARK.chosen;
  const mark = failures.length > 0 ? failed : unplayable === undefined ? MARK.passed : MARK.notRun;
  const handoffs = isOwnApp(scenario) && { handoffs: counterexamples.flatMap(wrongHandoffIn) };
  return { mark, choices: String(hash % 2), ids, parts, ...handoffs };
}

function wrongHandoffIn({ id, symptom, transcript, call = -1 }: Counterexample): string[] {
  const { speaker, said } = transcript?.calls[call] ?? {};
  const names = new Set(said?.picks.flatMap((pick) => pick.names));
  return speaker && partOf(symptom) === "gate" ? [`${id}: ${[speaker, ...names].join(" → ")}`] : [];
}

/**
 * Whether a step would fail however the router broke ties. That is never known in a timeline, where each choice affects
 * the rest.
 */
function isForced({ view, part }: Failure): boolean {
  if (!view || part !== "gate" || view.scenario.events) return false;
  return view.decision.agent === null || view.expected.eligible.size + view.expected.tolerated.size === 0;
}

/** What a waiver needs to compare a later run with this one: the seed, and one mark for each scenario. */
export function recordOf({ outcomes, scenariosFor, seed }: Recorded, own_plans: boolean): RunRecord {
  const marks = Array.from({ length: MOST_OUTCOMES }, (_, index) => {
    const { mark = MARK.notRun, choices } = outcomes.get(index) ?? {};
    return mark === MARK.passed && index % CHOICES_EVERY === 0 ? choices : mark;
  });
  const lastRun = marks.findLastIndex((mark) => mark !== MARK.notRun);
  const scenarios = hashOfScenarios(scenariosFor(seed));
  const handoffs = [...new Set([...outcomes.values()].flatMap((outcome) => outcome.handoffs ?? []))].sort();
  return { seed, scenarios, marks: marks.slice(0, lastRun + 1).join(""), own_plans, ...(handoffs[0] && { handoffs }) };
}

/** Tells whether two runs make the same scenarios. Another generator, contract, fleet or plan changes even the first few. */
export function hashOfScenarios(scenarioAt: Numbered): string {
  const hash = createHash("sha256");
  for (let index = 0; index < SCENARIOS_HASHED; index++) hash.update(JSON.stringify(scenarioAt(index)));
  return hash.digest("hex").slice(0, 16);
}

/** Marks as a waiver holds them: about a kilobyte for 5,000, in short lines. */
export function packMarks(marks: string): string {
  const packed = deflateRawSync(marks, { level: 9 }).toString("base64");
  return packed.replace(/.{1,88}/g, "$&\n");
}

/** Undefined if the text was damaged, as by a bad merge. */
export function unpackMarks(packed: string): string | undefined {
  try {
    return inflateRawSync(Buffer.from(packed, "base64"), { maxOutputLength: MOST_OUTCOMES }).toString();
  } catch {
    return undefined;
  }
}
