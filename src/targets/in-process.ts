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
        return { decisions: await withoutPollution(() => route(scenario)) };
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

/**
 * A router that keeps its agents in a plain object writes to `Object.prototype` when an id is `__proto__`. In this process
 * that would break routecheck and the user's other tests, so it is undone, and counts as the router's error.
 */
async function withoutPollution(call: () => unknown): Promise<unknown> {
  const before = Object.keys(Object.prototype);
  const undo = (): void => {
    const added = Object.keys(Object.prototype).filter((key) => !before.includes(key));
    for (const key of added) Reflect.deleteProperty(Object.prototype, key);
    if (added.length > 0) throw new Error(`The router added \`${added[0]}\` to Object.prototype. Keep names in a Map.`);
  };
  try {
    return await call();
  } finally {
    undo();
  }
}
