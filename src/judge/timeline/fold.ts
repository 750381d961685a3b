import type { Decision } from "../../scenario/decision.js";
import { isAbout } from "../../scenario/event-table.js";
import { arrivals, eventsOf } from "../../scenario/events.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Step, TimelineEvent } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { failureAt } from "../failure.js";
import type { JudgingSuite } from "../hooks.js";
import { fails, notJudged } from "../invariant.js";
import type { Judgement } from "../judgement.js";
import type { Findings } from "../step.js";
import { PendingVerdicts } from "../verdicts.js";
import { type StepView, viewIn } from "../view.js";
import { wellFormed } from "../well-formed.js";
import { judgeDecision, surelyMeant } from "./decision.js";
import { PLACES, type Place } from "./places.js";
import { Tracker } from "./tracker.js";

/** Plays the events and the router's decisions in order, and judges each. It stops at the first unlawful event. */
export function judgeTimeline(judgement: Judgement, decisions: Decision[], suite: JudgingSuite): Judgement {
  const { scenario, failures, outside } = judgement;
  const tracker = new Tracker(scenario, suite);
  const turns: StepView[] = [];
  const indices = new Map<string, number>();
  for (const { id } of scenario.steps) indices.set(id, indices.size);

  function take(decision: Decision, found: Findings): void {
    if (found.failures.length > 0) return;
    const { state } = tracker;
    const index = indices.get(decision.step as string) as number;
    const step = scenario.steps[index] as Step;
    const view = viewIn(state, step, surelyMeant(decision, step, state, suite), suite, index);
    turns.push(view);
    judgeDecision(view, found);
    for (const listen of suite.follow.decision ?? []) listen(view, tracker);
    tracker.decide(step.id, decision.agent);
  }

  /** Applies the decisions in this order if all are lawful so. Otherwise it undoes them, and returns false. */
  function tryOrder(made: Decision[]): boolean {
    const found = { verdicts: new PendingVerdicts(), failures: [] };
    const before = turns.length;
    const isLawful = tracker.attempt(() => {
      for (const decision of made) take(decision, found);
      return found.failures.length === 0;
    });
    if (isLawful) found.verdicts.addTo(judgement.verdicts);
    else turns.length = before;
    return isLawful;
  }

  /** Applies the several decisions of one event, if they are lawful in an order that the router may have meant. */
  function isLawfulTogether(made: Decision[], event: TimelineEvent): boolean {
    if (isAbout(event, "steps") && inSomeOrder(made, event.steps, tryOrder)) return true;
    if (!suite.waiting) return false;
    // A router may take several steps from its queue at once, and then announce them in any order.
    const inLine = inQueueOrder(made, tracker, suite);
    return inLine.some((decision, at) => decision !== made[at]) && (tryOrder(made) || tryOrder(inLine));
  }

  const events = eventsOf(scenario);
  let next = 0;
  for (let index = 0; index < events.length && failures.length === 0; index++) {
    const event = events[index] as TimelineEvent;
    if (!suite.events.has(event.type)) {
      outside.push(`timeline.events: [${event.type}]`);
      break;
    }
    tracker.begin(event);
    const first = next;
    while (decisions[next]?.event === index) next++;
    if (next - first < 2 || !isLawfulTogether(decisions.slice(first, next), event)) {
      for (let at = first; at < next; at++) take(decisions[at] as Decision, judgement);
    }
    // With no queue, a router that says nothing of a retry that is owed has given it up.
    const failed = !suite.waiting && event.type === "fail" ? tracker.recall(PLACES, event.step) : undefined;
    if (failed?.status === "waiting" && failed.isOwed)
      take({ step: failed.step.id, event: index, agent: null }, judgement);
    tracker.end();
    if (failures.length === 0) judgeEnd(event, events[index + 1], tracker, suite, judgement);
  }

  const views = scenario.steps.map((): StepView | undefined => undefined);
  for (const view of turns) {
    if (view.obstacle?.lacks) outside.push(view.obstacle.lacks);
    if (!view.obstacle) views[view.index] ??= view;
  }
  judgement.views = views;
  // The situation is part of a defect's id. A leaked slot hits tagged and untagged steps alike, and should have one id.
  judgement.failures = failures.map((failure) => ({ ...failure, situation: "any", event: tracker.event }));
  judgement.story = { states: tracker.past, turns, suite, reached: tracker.reached, queued: tracker.queued };
  return judgement;
}

/** The steps of a burst have no order, so their decisions are lawful if some order of them is. Others keep their place. */
function inSomeOrder(made: Decision[], steps: string[], works: (made: Decision[]) => boolean): boolean {
  const isOwn = ({ step }: Decision): boolean => steps.includes(step as string);
  const own = made.filter(isOwn);
  if (own.length < 2) return false;
  if (works(made)) return true;
  for (const order of own.length > steps.length ? [] : orders(own)) {
    if (works(made.map((decision) => (isOwn(decision) ? (order.shift() as Decision) : decision)))) return true;
  }
  return false;
}

/** The most urgent first, and then those that have waited longest. */
function inQueueOrder(made: Decision[], tracker: Tracker, { urgency }: JudgingSuite): Decision[] {
  const placeOf = ({ step }: Decision): Place | undefined => tracker.recall(PLACES, step);
  if (!made.every(placeOf)) return made;
  return made.toSorted((one, other) => {
    const [a, b] = [placeOf(one) as Place, placeOf(other) as Place];
    return urgency(b.step) - urgency(a.step) || a.event - b.event;
  });
}

function* orders<T>(items: T[]): Generator<T[]> {
  if (items.length === 0) yield [];
  for (const [at, item] of items.entries()) for (const rest of orders(items.toSpliced(at, 1))) yield [item, ...rest];
}

const judgedAtTheEnd = rememberedFor((suite: JudgingSuite) => suite.invariants.filter(({ judgeEvent }) => judgeEvent));

function judgeEnd(
  event: TimelineEvent,
  next: TimelineEvent | undefined,
  tracker: Tracker,
  suite: JudgingSuite,
  found: Findings,
): void {
  const undecided = suite.waiting
    ? undefined
    : arrivals(event).find((id) => tracker.recall(PLACES, id)?.status === "waiting");
  if (undecided !== undefined) {
    const seen = `gave no decision for step ${named(undecided)} when it was submitted`;
    const verdict = fails("malformed-answer", seen, "decide each step at its own event, as the contract has no queue");
    found.verdicts.record(wellFormed.id, true);
    found.failures.push({ ...verdict, invariant: wellFormed.id, situation: "any", part: "answer" });
    return;
  }
  for (const { id, judgeEvent } of judgedAtTheEnd(suite)) {
    const verdict = judgeEvent?.(tracker, suite, next) ?? notJudged;
    if (verdict !== notJudged) found.verdicts.record(id, typeof verdict === "object");
    if (typeof verdict === "object") return void found.failures.push(failureAt(verdict.view, id, verdict));
  }
}
