// As a namespace, so that the HTML report's script, which runs the judge, holds only the parts of zod in use.
import * as z from "zod";
import type { Answer, Decision } from "../scenario/decision.js";
import { decisionSchema } from "../scenario/decision-schema.js";
import { registrations } from "../scenario/events.js";
import type { Scenario } from "../scenario/types.js";
import { UsageError } from "../scenario/usage-error.js";
import { named } from "../wording/names.js";
import type { Fleet } from "./fleet.js";
import { fleetOf } from "./fleet.js";
import type { Invariant } from "./invariant.js";
import { type Fails, fails } from "./invariant.js";

export const wellFormed: Invariant = {
  id: "well-formed",
  part: "answer",
  summary:
    "The target answers in time, with no crash or error: one valid decision a step, naming only the fleet's agents.",
  details:
    "A `null` in an optional field counts as absent, and unknown fields are ignored. When this fails, nothing else in the scenario is judged.",
  unlock: "any answer",
};

const WORTH_COMPILING = 200;
let parser: typeof decisionSchema = decisionSchema;
let decisionsRead = 0;

/** Every answer passes through it, so a long run has it compiled. A short run would lose by that, and the page may not. */
function decisionParser(): typeof decisionSchema {
  if (++decisionsRead === WORTH_COMPILING && !z.config().jitless) parser = z.compile(decisionSchema);
  return parser;
}

const SUBJECT = "The target ";
const EXPECTED = "answer with one valid decision a step";

/** The decisions in an answer, or what is wrong with it. A failure here reads on from "The target". */
export function readAnswer(answer: Answer, scenario: Scenario, fleet: Fleet = fleetOf(scenario)): Decision[] | Fails {
  return readDecisions(answer, fleet.byId, scenario.steps.length);
}

/** The same under a timeline, where each decision names its step and its event. */
export function readTimelineAnswer(answer: Answer, scenario: Scenario): Decision[] | Fails {
  const { steps, events } = scenario;
  const raw = "decisions" in answer ? answer.decisions : undefined;
  const isStepByStep =
    Array.isArray(raw) &&
    raw.length === steps.length &&
    raw.length > 0 &&
    raw.every((item) => item?.event == null && (!events || item?.step == null));
  const decisions = readDecisions(answer, idsOf(registrations(scenario)));
  if (!Array.isArray(decisions)) return decisions;
  if (isStepByStep && events) throw new UsageError(IGNORES_EVENTS);
  if (isStepByStep) return decisions.map((decision, event) => ({ ...decision, step: steps[event]?.id, event }));

  const ids = idsOf(steps);
  const count = (events ?? steps).length;
  for (const [index, { step, event }] of decisions.entries()) {
    const bad = (what: string): Fails =>
      fails("malformed-answer", `gave ${what} in decisions[${index}]`, EXPECTED_IN_ORDER);
    if (step === undefined) return bad("no `step`");
    if (!ids.has(step)) return bad(`the unknown step ${named(step)}`);
    if (event === undefined) return bad("no `event` that is a whole number from 0");
    if (event >= count) return bad(`the event ${event}, though the last is ${count - 1},`);
    if (event < (decisions[index - 1]?.event ?? 0)) return bad("an earlier `event` than in the decision before it");
  }
  return decisions;
}

function idsOf(items: { id: string }[]): Set<string> {
  const ids = new Set<string>();
  for (const { id } of items) ids.add(id);
  return ids;
}

const EXPECTED_IN_ORDER = "list its decisions in the order made, each with its step's id and its event's index";

const IGNORES_EVENTS =
  "The adapter ignores `events`: it gave one decision a step, with no `step` or `event` in any. Under a contract with `timeline`, it must play each event to the router, and say after which event each step was decided. See docs/reference/timelines.md, or use a contract without `timeline`.";

type Names = { has(id: string): boolean };

function readDecisions(answer: Answer, agents: Names, count?: number): Decision[] | Fails {
  if ("outage" in answer) {
    const { kind, message } = answer.outage;
    return fails(kind, message.startsWith(SUBJECT) ? message.slice(SUBJECT.length) : `failed: ${message}`, EXPECTED);
  }
  if ("unplayable" in answer) return fails("error", `could not play the scenario: ${answer.unplayable}`, EXPECTED);
  const { decisions: raw } = answer;
  if (!Array.isArray(raw)) return fails("malformed-answer", "gave decisions that are not a list", EXPECTED);
  if (count !== undefined && raw.length !== count) {
    return fails("malformed-answer", `gave ${raw.length} decision(s) for ${count} step(s)`, EXPECTED);
  }

  const decisions: Decision[] = [];
  for (const [index, item] of raw.entries()) {
    let parsed = decisionParser().safeParse(item);
    if (!parsed.success) parsed = decisionParser().safeParse(withoutNulls(item));
    if (!parsed.success) {
      const [issue] = parsed.error.issues;
      const place = [`decisions[${index}]`, ...(issue?.path ?? [])].join(".");
      return fails("malformed-answer", `gave a bad ${place} (${issue?.message})`, EXPECTED);
    }
    const decision = parsed.data;
    if (decision.agent !== null && decision.refusal) {
      return fails("malformed-answer", `gave both an agent and a refusal in decisions[${index}]`, EXPECTED);
    }
    const stranger = strangerIn(decision, agents);
    if (stranger !== undefined) {
      return fails("unknown-agent", `named ${named(stranger)} in decisions[${index}]`, "name only agents of the fleet");
    }
    decisions.push(decision);
  }
  return decisions;
}

/** Go and Python write null for a field that is not set. A null `carried` or `rejected` is an empty list in Go. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, field]) => {
      if (field !== null || key === "agent") return [[key, NESTED.has(key) ? withoutNulls(field) : field]];
      return key === "carried" || key === "rejected" ? [[key, []]] : [];
    }),
  );
}

const NESTED = new Set(["refusal", "attempts", "offers"]);

function strangerIn(decision: Decision, agents: Names): string | undefined {
  const isStranger = (id: string): boolean => !agents.has(id);
  const among = (entries?: { agent: string }[]): string | undefined =>
    entries?.find(({ agent }) => isStranger(agent))?.agent;
  if (decision.agent !== null && isStranger(decision.agent)) return decision.agent;
  return (
    decision.eligible?.find(isStranger) ??
    decision.boots?.find(isStranger) ??
    among(decision.ranking) ??
    among(decision.attempts) ??
    among(decision.bids) ??
    among(decision.offers)
  );
}
