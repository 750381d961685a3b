import type { JudgingSuite } from "../../judge/hooks.js";
import { fails, holds, type Invariant, notJudged } from "../../judge/invariant.js";
import { ableAgents, instead, isAdmitted, matchingAgents } from "../../judge/timeline/conditions.js";
import { PLACES } from "../../judge/timeline/places.js";
import type { Tracker } from "../../judge/timeline/tracker.js";
import type { StepView } from "../../judge/view.js";
import { arrivals } from "../../scenario/events.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { howWell, standingUnder, TIER_ORDER } from "./admission.js";

export const BACKUP_USED = "a step given to a backup";
export const BACKUP_SPARED = "a free backup behind busy primaries";

/** The suite without tiers, and how an agent stands by them. */
const apartFromTiers = rememberedFor((suite: JudgingSuite) => {
  const below = { ...suite, admissions: suite.admissions.filter(({ id }) => id !== TIER_ORDER) };
  return { below, standingOf: standingUnder(below) };
});

/** Whether tiers alone keep some agent from the step. */
function isAtStake({ step, state, suite }: Pick<StepView, "step" | "state" | "suite">): boolean {
  const { below, standingOf } = apartFromTiers(suite);
  const isKeptOut = (agent: Agent): boolean =>
    standingOf(agent, step, state).answer === "no" && isAdmitted(below.admissions, agent, step, state);
  return matchingAgents(step, state, suite).some(isKeptOut);
}

export const tierOrder: Invariant = {
  id: TIER_ORDER,
  summary:
    "A step goes to a later tier only when the earlier ones are down, busy or have failed it, as `tiers.when` says.",
  details:
    "An agent is judged by the eligible members of all earlier tiers. One that has 0 slots or a weight of 0, that has failed the step, or whose health is in doubt, keeps nobody out. An agent that has had the step's session, or that its pin names, may get the step whatever its tier. `when: retried` is `down`, except that a step which has failed may go to any tier.",
  needs: "timeline.tiers",
  part: "choice",
  unlock: "a step that agents of two tiers are eligible for",
  judgeFirst(view) {
    const { decision, step, state, expected, suite, obstacle } = view;
    // With an obstacle, such as two spellings of a tag, the router may rightly find the primary ineligible.
    if (obstacle || !expected.barredBy.has(TIER_ORDER)) return notJudged;
    const { below, standingOf } = apartFromTiers(suite);
    const winner = expected.matching.get(decision.agent ?? "");
    const standing = winner && standingOf(winner, step, state);
    if (!winner || standing?.answer !== "no" || !standing.by) return isAtStake(view) ? holds : notJudged;
    // A backup that also breaks a rule shows that bug, and not this one.
    if (below.admissions.some(({ admits }) => admits(winner, step, state) === "no")) return notJudged;
    const seen = `went to backup ${named(winner.id)}, though ${named(standing.by.id)} ${howWell(standing.by, step, state, below)}`;
    return fails("backup-too-soon", seen, instead(view));
  },
  // A step that rightly waits has no decision to judge, so that state is noted here.
  judgeEvent(tracker, suite) {
    const event = tracker.scenario.events?.[tracker.event];
    for (const id of event && !tracker.reached.has(BACKUP_SPARED) ? arrivals(event) : []) {
      const place = tracker.recall(PLACES, id);
      if (place?.status !== "waiting" && place?.status !== "refused") continue;
      const [{ step }, { state }] = [place, tracker];
      const isServable = ableAgents(step, state, suite).length > 0;
      if (!isServable && isAtStake({ step, state, suite })) tracker.reached.add(BACKUP_SPARED);
    }
    return notJudged;
  },
};

export function noteBackupUse({ decision, step, state, expected, suite }: StepView, { reached }: Tracker): void {
  const winner = reached.has(BACKUP_USED) ? undefined : expected.eligible.get(decision.agent ?? "");
  if (winner && apartFromTiers(suite).standingOf(winner, step, state).isBackup) reached.add(BACKUP_USED);
}
