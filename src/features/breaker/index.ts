import { inState } from "../../judge/must-see.js";
import type { State } from "../../judge/state.js";
import type { Change, Course } from "../../judge/timeline/course.js";
import { Table } from "../../judge/timeline/journal.js";
import { number } from "../../wording/numbers.js";
import type { Feature } from "../feature.js";
import { healthyOnly, whenUnwell } from "../health/healthy-only.js";
import {
  afterFailure,
  afterRegistering,
  afterSuccess,
  type Breaker,
  CLOSED,
  hasRested,
  type Settings,
} from "./breaker.js";
import { script } from "./script.js";

const BREAKERS = new Table<Breaker>();

const [OPEN, CLOSED_AGAIN, OPEN_AGAIN] = [
  "an open breaker",
  "a breaker that closed again",
  "a breaker that opened again",
];

const breakerOf = (state: Pick<State, "recall">, id: string): Breaker => state.recall(BREAKERS, id) ?? CLOSED;

/** An agent whose steps keep failing gets none for a while. */
export const breaker: Feature = (contract) => {
  const settings = contract.timeline?.breaker;
  if (!settings) return {};
  const unwell = whenUnwell(contract);
  return {
    admissions: [
      {
        id: healthyOnly.id,
        symptom: "open-breaker",
        condition: "passing",
        admits({ id }, _, state) {
          const known = breakerOf(state, id);
          if (known.closed) return "yes";
          if (state.now < known.openUntil) return unwell;
          return state.load(id) === 0 && hasRested(known, state.since, settings) ? "yes" : "doubt";
        },
        reason({ id }, _, state) {
          const left = breakerOf(state, id).openUntil - state.now;
          return left > 0
            ? `has an open breaker, with ${number(left)} ms of its cooldown left`
            : "has a breaker that may not have recovered";
        },
      },
    ],
    mustSee: [
      {
        id: "timeline.breaker",
        cause: "the contract has a breaker, and no agent ever failed often enough to open it",
        mend: "Run more scenarios, or set fewer `failures` in both the router and the contract.",
        seenIn: inState(OPEN),
      },
    ],
    states: settings.counts === "window" ? [OPEN, CLOSED_AGAIN] : [OPEN, CLOSED_AGAIN, OPEN_AGAIN],
    follow: (change, course) => follow(change, course, settings),
    generate: () => ({ script: script(settings) }),
    shortTimelines: { waits: [settings.cooldown_ms + settings.grace_ms + 1] },
  };
};

function follow(change: Change, course: Course, settings: Settings): void {
  if (change.type === "join" || change.type === "update") {
    course.note(BREAKERS, change.agent, afterRegistering(breakerOf(course, change.agent), course));
  }
  if (change.type !== "move") return;
  const { from, to, by } = change;
  if (to.status === "running") {
    const before = breakerOf(course, to.agent);
    if (before.closed) return;
    if (course.load(to.agent) === 1 && hasRested(before, course.since, settings))
      course.note(BREAKERS, to.agent, { ...before, probe: to });
    // Of two that are given at once, either may be the trial.
    else if (before.probe?.event === to.event) course.note(BREAKERS, to.agent, { ...before, probe: undefined });
  } else if (from.status === "running" && (by === "finish" || by === "fail")) {
    const before = breakerOf(course, from.agent);
    const after = (by === "fail" ? afterFailure : afterSuccess)(before, from, course, settings);
    course.note(BREAKERS, from.agent, after);
    if (after.closed && !before.closed) course.reached.add(CLOSED_AGAIN);
    if (after.openUntil <= Math.max(before.openUntil, course.now)) return;
    course.reached.add(before.hasOpened ? OPEN_AGAIN : OPEN);
    course.note(BREAKERS, from.agent, { ...after, hasOpened: true });
  }
}
