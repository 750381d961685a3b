import type { Scenario } from "../scenario/types.js";
import { unplayableIn } from "../scenario/unplayable.js";
import { UsageError } from "../scenario/usage-error.js";
import type { Target } from "./target.js";

/** A router called directly. `create` gives a fresh one. Nothing here can interrupt it, so it has no timeout. */
export function inProcessTarget(create: () => (scenario: Scenario) => unknown): Target {
  let route = create();
  return {
    window: 1,
    restartable: true,
    timeout: Number.POSITIVE_INFINITY,
    warnings: new Set(),
    async ask(scenario) {
      try {
        return { decisions: await route(scenario) };
      } catch (error) {
        // A built-in router met an expression that cannot be evaluated, which is the contract's fault.
        if (error instanceof UsageError) throw error;
        return unplayableIn(error) ?? { outage: { kind: "error", message: String(error) } };
      }
    },
    async restart() {
      route = create();
    },
    async close() {},
  };
}
