import { compileExpression } from "../../contract/expression.js";
import type { Contract } from "../../contract/types.js";
import { inState, type MustSee } from "../../judge/must-see.js";
import { Table } from "../../judge/timeline/journal.js";
import type { Listeners, Tracker } from "../../judge/timeline/tracker.js";
import type { Agent } from "../../scenario/types.js";
import { number } from "../../wording/numbers.js";
import type { Feature, Suggestion } from "../feature.js";
import { numericFields } from "../fields/numeric.js";
import { lastRestart } from "../restart/last-restart.js";
import type { Rate } from "./key.js";
import { HIGHEST_LIMIT, script } from "./script.js";
import { mayBeSpent, noteGiven, noteReset, type Usage, usageOf } from "./usage.js";
import { type LimitOf, rateAdmissions, withinRate } from "./within-rate.js";

const AT_LIMIT = "an agent at its rate limit";
const RENEWED = "a step given after a rate limit passed";

const MUST_SEE: MustSee[] = [
  {
    id: "timeline.rate",
    invariant: withinRate.id,
    cause: "the contract has `rate`, and no agent ever reached its limit",
    mend: `Run more scenarios, or give some agents a small limit, such as 2. One above ${number(HIGHEST_LIMIT)} is never reached.`,
    seenIn: inState(AT_LIMIT),
  },
  {
    id: "timeline.rate.per_ms",
    invariant: withinRate.id,
    rare: true,
    cause: "the contract has `rate`, and no agent that reached its limit ever got a step again",
    mend: "Run more scenarios, or give some agents a small limit, such as 2.",
    seenIn: inState(RENEWED),
  },
];

/** An agent gets only so many steps in a span of time. */
export const rate: Feature = (contract) => {
  const always = {
    invariants: [withinRate],
    symptoms: { gate: { "over-limit": "A step went to an agent that had reached its rate limit." } },
    suggestions: suggestions(contract),
  };
  const settings = contract.timeline?.rate;
  if (!settings) return always;
  const limit = compileExpression(settings.limit, contract, "limit");
  const limitOf: LimitOf = (agent) => limit.evaluate(agent, undefined, 0);
  return {
    ...always,
    admissions: rateAdmissions(settings, limitOf, contract.skip.includes(withinRate.id) ? "doubt" : "no"),
    states: [AT_LIMIT, RENEWED],
    mustSee: MUST_SEE,
    follow: follow(settings, limitOf),
    generate: script(settings, limit, contract),
    shortTimelines: { waits: [Math.max(1, settings.per_ms - 1), settings.per_ms + 1] },
  };
};

/** Each agent as it last registered, if that was at an event. */
const REGISTERED = new Table<Agent>();
/** When each agent last reached its limit. */
const SPENT_AT = new Table<number>();

function follow(settings: Rate, limitOf: LimitOf): Listeners {
  function noteRegistration({ agent }: { agent: Agent }, tracker: Tracker): void {
    const before = tracker.recall(REGISTERED, agent.id) ?? tracker.scenario.agents.find(({ id }) => id === agent.id);
    tracker.note(REGISTERED, agent.id, agent);
    if (!before) return;
    const limit = limitOf(agent);
    // An agent that was away at a restart may come back to a limiter that started empty then.
    const unchanged = limit === null ? Number.NEGATIVE_INFINITY : lastRestart(tracker);
    noteReset(agent.id, limit === limitOf(before) ? unchanged : tracker.now, tracker);
  }
  return {
    join: noteRegistration,
    update: noteRegistration,
    restart(_, tracker) {
      for (const agent of tracker.members.values())
        if (limitOf(agent) !== null) noteReset(agent.id, tracker.now, tracker);
    },
    move({ to }, tracker) {
      const agent = to.status === "running" && tracker.members.get(to.agent);
      if (!agent) return;
      const { id } = agent;
      noteGiven(id, tracker);
      if (tracker.now > (tracker.recall(SPENT_AT, id) ?? tracker.now)) tracker.reached.add(RENEWED);
      const limit = limitOf(agent);
      // A router that polls gives its steps at unknown times within a wait, so it is seldom surely at a limit.
      if (!limit || !mayBeSpent(usageOf(tracker, id) as Usage, limit, tracker, settings)) return;
      tracker.reached.add(AT_LIMIT);
      tracker.note(SPENT_AT, id, tracker.now);
    },
  };
}

const USUAL_WINDOWS = { minute: 60_000, second: 1000 };

function suggestions(contract: Contract): Suggestion[] {
  if (!contract.timeline) return [];
  const { rate } = contract.timeline;
  if (rate) {
    const meaning = "count in fixed windows, or use a token bucket";
    return rate.window === "any" ? [] : [{ add: { timeline: { rate: { ...rate, window: "any" } } }, meaning }];
  }
  return numericFields(contract, "agent").flatMap((limit) =>
    Object.entries(USUAL_WINDOWS).map(([span, per_ms]) => ({
      add: { timeline: { rate: { limit, per_ms, window: "any" } } },
      meaning: `give an agent at most \`${limit}\` steps a ${span}`,
    })),
  );
}
