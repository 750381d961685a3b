import { ofAgent } from "../../generate/exhaustive/traits.js";
import { inContract } from "../../judge/invariant.js";
import type { Feature } from "../feature.js";
import { routableOnly, unroutableCause } from "./routable-only.js";
import { whenSkipped } from "./skipped.js";

/** Some agents of a fleet, such as daemons, take no steps. */
export const routable: Feature = (contract) => ({
  invariants: [routableOnly],
  causes: [unroutableCause],
  ...(!inContract(routableOnly, contract) && whenSkipped(contract)),
  generate({ draw }) {
    if (!draw.chance(0.25)) return undefined;
    return {
      agent(agent) {
        agent.routable = !draw.chance(0.3);
      },
    };
  },
  details: [ofAgent("an unroutable agent", { routable: false })],
});
