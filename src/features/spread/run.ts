import { type EventVerdict, fails, holds, notJudged } from "../../judge/invariant.js";
import { isOrdinary } from "../../judge/timeline/conditions.js";
import type { StepView } from "../../judge/view.js";
import type { Agent } from "../../scenario/types.js";
import { listed, named } from "../../wording/names.js";
import { counted, number } from "../../wording/numbers.js";
import { logChanceOf } from "./chance.js";

const CHANCE = 1e-12;

/** How one agent fared over a run. */
interface Share {
  id: string;
  weight: number;
  /** The places in the run of the steps that it was able for, and how many of those it got. */
  able: number[];
  won: number;
  /**
   * The total weight of the rivals for each step that it won, summed. Smooth round robin keeps this in proportion to
   * weight, and not `won`.
   */
  charged: number;
  /** The log of the chance that a weighted random choice would give it nothing. */
  nothing: number;
}

/** Judges the decisions of one run, the latest first. It holds only if the run was long enough to fail. */
export function judgeRun(views: StepView[], weightOf: (agent: Agent) => number): EventVerdict {
  const [view] = views;
  if (!view) return notJudged;
  // A router that evens out its work gives less to an agent that has had a step by other means, such as a pin.
  const favoured = new Set(
    views.flatMap((one) =>
      isOrdinary(one) && one.expected.eligible.has(one.decision.agent as string) ? [] : one.decision.agent,
    ),
  );
  const shares = sharesOf(views.filter(isOrdinary), weightOf).filter(({ id }) => !favoured.has(id));
  // The bar is divided among all the tests that are made, three for each agent, so that together they err less often
  // than CHANCE.
  const bar = Math.log(CHANCE / (3 * shares.length));

  const starved = shares.find(({ won, nothing }) => nothing < bar && won === 0);
  if (starved) {
    const seen = `ends a run in which ${named(starved.id)} got none of the ${counted(starved.able.length, "step")} that it was able to take`;
    return { ...fails("uneven-shares", seen, `have been a run in which ${named(starved.id)} got some`), view };
  }
  let couldFail = shares.some(({ nothing }) => nothing < bar);
  for (const peers of peersAmong(shares)) {
    const steps = peers.reduce((sum, { won }) => sum + won, 0);
    const weights = peers.reduce((sum, { weight }) => sum + weight, 0);
    couldFail ||= peers.some(({ weight }) => logChanceOf(steps, steps, weight / weights) < bar);
    const charges = peers.reduce((sum, { charged }) => sum + charged, 0);
    const odd = peers.find(
      ({ won, charged, weight }) =>
        steps > 0 &&
        [won, Math.round((steps * charged) / charges)].every(
          (wins) => logChanceOf(wins, steps, weight / weights) < bar,
        ),
    );
    if (!odd) continue;
    const seen = `ends a run in which ${named(odd.id)} got ${number(odd.won)} of the ${counted(steps, "step")} shared by ${listed(peers.map(({ id }) => id))}`;
    const due = `about ${number((steps * odd.weight) / weights, 0)}, for a weight of ${number(odd.weight)} in ${number(weights)}`;
    return { ...fails("uneven-shares", seen, `have been a run in which ${named(odd.id)} got ${due}`), view };
  }
  return couldFail ? holds : notJudged;
}

function sharesOf(views: StepView[], weightOf: (agent: Agent) => number): Share[] {
  const shares = new Map<string, Share>();
  const shareOf = (agent: Agent): Share => {
    const share = shares.get(agent.id) ?? {
      id: agent.id,
      weight: weightOf(agent),
      able: [],
      won: 0,
      charged: 0,
      nothing: 0,
    };
    shares.set(agent.id, share);
    return share;
  };
  for (const [at, { expected, decision }] of views.entries()) {
    const able = [...expected.eligible.values()].map(shareOf);
    const rivals = [...able, ...[...expected.tolerated.values()].map(shareOf)];
    const total = rivals.reduce((sum, { weight }) => sum + weight, 0);
    for (const share of able) {
      share.able.push(at);
      if (share.id === decision.agent) [share.won, share.charged] = [share.won + 1, share.charged + total];
      // A step with no rival says nothing of how the router chooses.
      if (share.weight < total) share.nothing += Math.log1p(-share.weight / total);
    }
  }
  return [...shares.values()];
}

/** The groups of two or more agents that were able for just the same steps. */
function peersAmong(shares: Share[]): Share[][] {
  const groups = new Map<string, Share[]>();
  for (const share of shares) {
    const steps = share.able.join();
    if (steps !== "") groups.set(steps, [...(groups.get(steps) ?? []), share]);
  }
  return [...groups.values()].filter((peers) => peers.length > 1);
}
