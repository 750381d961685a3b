import type { Contract } from "../../contract/contract.js";
import { partOf } from "../../features/index.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import { fitsTopology, withLikelyParents } from "../../scenario/handoffs/topology.js";
import type { Counterexample } from "../counterexample.js";

/**
 * Whether a failure may come of no more than a fleet that this narrower contract does not have. A framework that was built
 * for another topology offers the wrong agents, or loses a pick. None is meant to crash, to break one of the user's rules,
 * or to act on a name that it never offered. And a user's own app has the fleet that it has.
 */
export function isLeftOut(failure: Counterexample, { handoffs, rules }: Contract): boolean {
  const { scenario, symptom, invariant, transcript, call = -1 } = failure;
  if (!handoffs || isOwnApp(scenario) || partOf(symptom) !== "gate" || rules.some(({ id }) => id === invariant))
    return false;
  const { said, offers = [] } = transcript?.calls[call] ?? {};
  const wasNotOffered = said?.picks.some(({ handle }) => offers.every((offer) => offer.handle !== handle));
  // An agent that should have been offered is missed whatever the model then says.
  if (wasNotOffered && symptom !== "not-offered") return false;
  return !fitsTopology(withLikelyParents(scenario), handoffs);
}
