import type { Contract } from "../../contract/types.js";
import { declares, type Fleet } from "../../judge/fleet.js";
import type { Judging } from "../../judge/hooks.js";
import type { Agent } from "../../scenario/types.js";
import { routableOnly } from "./routable-only.js";

/**
 * Under `skip: [routable-only]`, a router may use an unroutable agent or pass it over. Such agents are still generated,
 * so that a router which crashes on one, or refuses a step because of one, is still caught.
 */
export function whenSkipped({ tags: { match }, bids, prices }: Contract): Judging {
  return {
    resolve(demand, _, { fleet }) {
      const { situation, enforced, matching } = demand;
      if (situation !== "covered" && situation !== "untagged") return demand;
      const covers = (agent: Agent): boolean =>
        enforced.length === 0 || enforced[match === "any" ? "some" : "every"]((tag) => declares(fleet, agent, tag));
      const more = unroutableIn(fleet).filter(covers);
      if (more.length === 0) return demand;
      return { ...demand, matching: new Map([...matching, ...more.map((agent) => [agent.id, agent] as const)]) };
    },
    admissions: [
      {
        id: routableOnly.id,
        reads: ["agent.routable"],
        admits: ({ routable }) => (routable ? "yes" : "doubt"),
        reason: () => "is not routable, and the contract skips routable-only",
      },
    ],
    // Pins, aliases, fallbacks, refusals, bids and prices all come out differently for a router that counts such agents.
    obstacle: ({ situation, fallback, fleet }) =>
      unroutableIn(fleet).length > 0 &&
      (bids || prices || fallback || (situation !== "covered" && situation !== "untagged"))
        ? { ambiguous: "it depends on whether unroutable agents count" }
        : undefined,
  };
}

function unroutableIn({ byId, members }: Fleet): Agent[] {
  return byId.size === members.length ? [] : [...byId.values()].filter(({ routable }) => !routable);
}
