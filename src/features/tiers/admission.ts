import { compileExpression } from "../../contract/expression.js";
import type { TimelineKeys } from "../../contract/types.js";
import type { Admission, JudgingSuite } from "../../judge/hooks.js";
import type { State } from "../../judge/state.js";
import { matchingAgents } from "../../judge/timeline/conditions.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Agent, Step } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { withinRate } from "../rate/within-rate.js";
import { failuresOf } from "../retry/failures.js";
import { hasHad } from "../sessions/session.js";
import { type Bar, barsOf } from "./bars.js";
import type { Tiers } from "./key.js";

export const TIER_ORDER = "tier-order";

/** How the earlier tiers bear on one agent. */
export interface Standing {
  answer: "yes" | "doubt" | "no";
  /** The member of an earlier tier that is to blame. */
  by: Agent | undefined;
  /** Whether the step has an earlier tier at all. */
  isBackup: boolean;
  /** An earlier tier has a member that can never take the step, and a router may not look past it. */
  isBehindIdler: boolean;
}

const FIRST: Standing = { answer: "yes", by: undefined, isBackup: false, isBehindIdler: false };

/** Gives the function that judges an agent by the members of all earlier tiers. `below` must have `tiers`. */
export function standingUnder(below: JudgingSuite): (agent: Agent, step: Step, state: State) => Standing {
  const { by, when } = (below.contract.timeline as TimelineKeys).tiers as Tiers;
  const tier = compileExpression(by, below.contract, "tier");
  const barOf = barsOf(below);

  /** Under a hard pin only one agent matches, but a router may pick the tier by the step's tags before it looks at the pin. */
  const withoutPin = rememberedFor((step: Step): Step => ({ ...step, preferred_agent: undefined }));

  /** The matching members, and what each says to later ones. It is asked for again for each agent. */
  let known: { state: State; step: Step; members: Agent[]; tiers: number[]; bars: Bar[] } | undefined;

  return (agent, step, state) => {
    if (known?.state !== state || known.step !== step) {
      const members = matchingAgents(step.preferred_agent ? withoutPin(step) : step, state, below);
      if (members.length === 1 && members[0] === agent) return FIRST;
      const tiers: number[] = [];
      for (const member of members) tiers.push(tier.evaluate(member, step, 0));
      known = { state, step, members, tiers, bars: [] };
    }
    const { members, tiers, bars } = known;
    const place = members.indexOf(agent);
    if (place < 0) return ofStranger(agent, step, state);

    let standing = FIRST;
    for (let at = 0; at < members.length; at++) {
      if ((tiers[at] as number) >= (tiers[place] as number)) continue;
      bars[at] ??= barOf(members[at] as Agent, step, state);
      const { answer, isEligible, isIdler } = bars[at] as Bar;
      if (!isEligible) continue;
      if (standing === FIRST) standing = { answer: "yes", by: undefined, isBackup: true, isBehindIdler: false };
      standing.isBehindIdler ||= isIdler;
      if (answer === "yes" || standing.answer === "no" || standing.answer === answer) continue;
      standing.answer = answer;
      standing.by = members[at];
    }
    const mayMoveOn = when === "retried" && standing.answer === "no" && failuresOf(state, step).length > 0;
    if (mayMoveOn || (standing.answer === "no" && hasClaim(agent, step, state))) standing.answer = "doubt";
    return standing;
  };

  /** An agent without the step's tags gets it as a fallback, if at all. Which members rank before it is not known. */
  function ofStranger(agent: Agent, step: Step, state: State): Standing {
    const own = tier.evaluate(agent, step, 0);
    const earlier = state.fleet.members.find((member) => tier.evaluate(member.agent, step, 0) < own)?.agent;
    return earlier ? { answer: "doubt", by: earlier, isBackup: false, isBehindIdler: true } : FIRST;
  }
}

/** A session or a pin may come before tiers. So may similarity, by which a router may find a primary unfit for the step. */
function hasClaim({ id }: Agent, step: Step, state: State): boolean {
  const isBySimilarity = step.required_capabilities.length === 0 && step.similarity !== undefined;
  return step.preferred_agent === id || hasHad(id, step, state) || isBySimilarity;
}

/** The admission of `tiers`, or nothing if the contract has none. */
export function tierAdmissions(below: JudgingSuite): Admission[] {
  const { timeline, skip } = below.contract;
  if (!timeline?.tiers) return [];
  const standingOf = standingUnder(below);
  const isSkipped = skip.includes(TIER_ORDER);
  return [
    {
      id: TIER_ORDER,
      symptom: "backup-too-soon",
      condition: "passing",
      dependsOnStep: true,
      admits(agent, step, state) {
        const { answer } = standingOf(agent, step, state);
        return answer === "no" && isSkipped ? "doubt" : answer;
      },
      isWorthWaitingFor: (agent, step, state) => !standingOf(agent, step, state).isBehindIdler,
      reason(agent, step, state) {
        const { by = agent, answer } = standingOf(agent, step, state);
        const why = answer === "no" ? howWell(by, step, state, below) : "may still come first";
        return `is a backup, and ${named(by.id)} ${why}`;
      },
    },
  ];
}

/** What is so of a healthy member of an earlier tier, as the rest of a sentence that starts with its name. */
export function howWell(primary: Agent, step: Step, state: State, { admissions }: JudgingSuite): string {
  const against = admissions.find(({ admits }) => admits(primary, step, state) !== "yes");
  if (!against) return "is able to take the step";
  return `is healthy and only ${against.id === withinRate.id ? "rate-limited" : "busy"}`;
}
