import type { State } from "../../judge/state.js";
import type { Agent } from "../../scenario/types.js";
import type { Feature } from "../feature.js";

/**
 * A user's fleet or log may mark an agent as unavailable or give it slots, though the contract speaks of neither. The
 * router may or may not heed that, so such an agent is in doubt: picking it and passing it over are both lawful.
 */
export const availability: Feature = ({ prices, timeline }) => {
  const isAway = ({ available }: Agent): boolean => !prices && !available;
  const isFull = ({ id, slots }: Agent, state: State): boolean =>
    !timeline?.slots && slots !== undefined && state.load(id) >= slots;
  return {
    admissions: [
      {
        id: "available",
        reads: ["agent.available", "agent.slots"],
        admits: (agent, _, state) => (isAway(agent) || isFull(agent, state) ? "doubt" : "yes"),
        reason: (agent) => (isAway(agent) ? "is marked as not available" : "may have no free slot"),
      },
    ],
  };
};
