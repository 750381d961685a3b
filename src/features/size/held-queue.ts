import type { Admission, JudgingSuite } from "../../judge/hooks.js";
import { refusalIsLawful } from "../../judge/outcome.js";
import type { State } from "../../judge/state.js";
import { mayBeEligible } from "../../judge/timeline/conditions.js";
import { hasFreePlace, PLACES, type Waiting } from "../../judge/timeline/places.js";
import { viewIn } from "../../judge/view.js";
import type { Agent, Step } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { mayBeWaiting } from "../queue/groups.js";
import { mostTaken } from "../slots/taken.js";
import { withinSlots } from "../slots/within-slots.js";
import { tierAdmissions } from "../tiers/admission.js";

/**
 * Some routers let small steps go ahead of one that does not fit yet, and others hold the queue so that it cannot starve.
 * So while such a step waits, every agent is in doubt for the steps behind it.
 */
export function heldQueue(sizeOf: (step: Step) => number, below: JudgingSuite): Admission {
  // Tiers come after this admission, since a primary that is held is not able. Yet a free backup may be of no use to a step.
  const others = { ...below, admissions: [...below.admissions, ...tierAdmissions(below)] };
  const isOrdered = below.contract.timeline?.queue === "fifo";

  function doesNotFitYet(step: Step, state: State): boolean {
    const size = sizeOf(step);
    const isShort = (agent: Agent): boolean =>
      agent.slots !== undefined && agent.slots >= size && agent.slots - mostTaken(state, agent.id) < size;
    if (!state.fleet.members.some(({ agent }) => isShort(agent))) return false;
    const view = viewIn(state, step, { agent: null }, others);
    const { matching, fallback, eligible } = view.expected;
    // Where the contract leaves open who is eligible for the step, any member may be the one that it waits for.
    if (view.obstacle) return true;
    if (eligible.size > 0 && refusalIsLawful(view) === false) return false;
    return [...matching.values(), ...(fallback?.values() ?? [])].some(
      (one) => isShort(one) && mayBeEligible(one, step, state, below),
    );
  }

  const mayBeAhead = (other: Waiting, own: Waiting): boolean =>
    !isOrdered ||
    other.event <= own.event ||
    hasFreePlace(other) ||
    hasFreePlace(own) ||
    below.urgency(other.step) > below.urgency(own.step);

  /** What is known of the last state that was asked about, as it is asked about again for each step and each agent. */
  let known: { state: State; waiting: Waiting[]; fits: boolean[]; step?: Step; holder?: Waiting } | undefined;

  function holderOf(step: Step, state: State): Waiting | undefined {
    if (known?.state === state && known.step === step) return known.holder;
    const own = state.recall(PLACES, step.id);
    if (own?.status !== "waiting" || own.step !== step) return undefined;
    if (known?.state !== state) known = { state, waiting: mayBeWaiting(state), fits: [] };
    const { waiting, fits } = known;
    known.step = step;
    known.holder = waiting.find((other, at) => {
      if (other === own || fits[at] || !mayBeAhead(other, own)) return false;
      fits[at] ??= !doesNotFitYet(other.step, state);
      return !fits[at];
    });
    return known.holder;
  }

  return {
    id: withinSlots.id,
    condition: "passing",
    dependsOnStep: true,
    admits: (_, step, state) => (holderOf(step, state) ? "doubt" : "yes"),
    reason: (_, step, state) =>
      `may be held for ${named(holderOf(step, state)?.step.id ?? "")}, which does not fit yet`,
  };
}
