import type { Defect } from "../../result/run.js";
import type { Decision } from "../../scenario/decision.js";
import { isAbout } from "../../scenario/event-table.js";
import { arrivals, eventText, stepsIn } from "../../scenario/events.js";
import type { AgentInput, TimelineEvent } from "../../scenario/types.js";
import { limit, named } from "../../wording/names.js";
import { counted, number } from "../../wording/numbers.js";
import type { Fact } from "../summary/table.js";

/** What is known of how a timeline, or a run of hand-offs, went. */
export type Outcome = Partial<
  Pick<
    Defect,
    | "decisions"
    | "against_decisions"
    | "event"
    | "step"
    | "expected"
    | "involved"
    | "transcript"
    | "against_transcript"
    | "call"
  >
>;

type Event = TimelineEvent<AgentInput>;

interface Describe {
  /** What an agent registers as, and what sets a step apart from others. */
  agent(agent: AgentInput): string;
  kind(step: string): string;
}

const MOST_ROWS = 40;
const LONGEST_PATTERN = 12;
const FEWEST_FOLDED = 6;
const WIDEST_COLUMN = 28;

/** A row for each event, numbered from 1, with what the router did after it. Long repeats are folded. */
export function eventFacts(events: Event[], outcome: Outcome, describe: Describe): Fact[] {
  const made = byEvent(outcome.decisions);
  const others = outcome.against_decisions && byEvent(outcome.against_decisions);
  const texts = events.map((event) =>
    isAbout(event, "registration") ? `${event.type} ${describe.agent(event.agent)}` : eventText(event),
  );
  const width = texts.reduce((widest, { length }) => (length > WIDEST_COLUMN ? widest : Math.max(widest, length)), 0);

  const row = (index: number): Fact => {
    const event = events[index] as Event;
    const isJudged = outcome.decisions !== undefined && index <= (outcome.event ?? index);
    const result = isJudged ? resultText(event, made.get(index) ?? []) : "";
    const should = others
      ? `the other router: ${resultText(event, others.get(index) ?? []) || "nothing"}`
      : outcome.step !== undefined && `${named(outcome.step)} should ${outcome.expected}`;
    const note = index === outcome.event && should ? `   ${should}` : "";
    return [number(index + 1), `${texts[index]?.padEnd(width)}   ${result}${note}`.trimEnd()];
  };

  const shapes = events.map((event, index) => {
    if (index === outcome.event) return "unlawful";
    return stepsIn(event).length > 0 ? `${event.type} ${arrivals(event).map(describe.kind)}` : (texts[index] as string);
  });
  const rows: Fact[] = [];
  for (let index = 0; index < events.length; ) {
    const { period, length } = repeatAt(shapes, index);
    if (length < FEWEST_FOLDED) {
      rows.push(row(index++));
      continue;
    }
    const pattern = period === 1 ? "the event above" : `the ${period} events above`;
    const decisions = Array.from({ length }, (_, at) => made.get(index + at) ?? []).flat();
    rows.push([
      `${number(index + 1)}-${number(index + length)}`,
      `${pattern}, ${counted(length / period, "more time")}${tallyText(decisions)}`,
    ]);
    index += length;
  }
  const most = limit(MOST_ROWS);
  if (rows.length <= most) return rows;
  return rows.toSpliced(most / 4, rows.length - most, ["", `and ${counted(rows.length - most, "more row")}`]);
}

function byEvent(decisions: Decision[] = []): Map<number | undefined, Decision[]> {
  const made = new Map<number | undefined, Decision[]>();
  for (const decision of decisions) made.set(decision.event, [...(made.get(decision.event) ?? []), decision]);
  return made;
}

function resultText(event: Event, made: Decision[]): string {
  const arrow = (step: string, to: string): string =>
    `${event.type === "submit" && step === event.step ? "" : `${named(step)} `}-> ${to}`;
  const waiting = arrivals(event).filter((id) => !made.some(({ step }) => step === id));
  return [
    ...made.map(({ step = "", agent }) => arrow(step, agent === null ? "refused" : named(agent))),
    ...waiting.map((step) => arrow(step, "waits")),
  ].join(", ");
}

function tallyText(decisions: Decision[]): string {
  const counts = new Map<string | null, number>();
  for (const { agent } of decisions) counts.set(agent, (counts.get(agent) ?? 0) + 1);
  const parts = [...counts].map(
    ([agent, count]) => `${number(count)} ${agent === null ? "refused" : `to ${named(agent)}`}`,
  );
  return parts.length > 0 ? `: ${parts.join(", ")}` : "";
}

/** The longest stretch from `start` that only repeats the events just before it, a whole number of times. */
function repeatAt(shapes: string[], start: number): { period: number; length: number } {
  let best = { period: 1, length: 0 };
  for (let period = 1; period <= Math.min(LONGEST_PATTERN, start); period++) {
    let end = start;
    while (end < shapes.length && shapes[end] === shapes[end - period]) end++;
    const length = end - start - ((end - start) % period);
    if (length > best.length && length >= 2 * period) best = { period, length };
  }
  return best;
}
