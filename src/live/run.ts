import { type Connection, withClient } from "../engine/client.js";
import { isBuiltIn } from "../routers/built-in.js";
import type { Scenario } from "../scenario/types.js";
import type { TargetSpec } from "../targets/target.js";
import { runKernel } from "./kernel.js";
import type { Observation } from "./observation.js";
import { watchTarget } from "./outside.js";

/** A built-in router runs in the embedded kernel. Any other starts its agents itself. */
export function isEmbedded(spec: TargetSpec): spec is { target: string } {
  return "target" in spec && isBuiltIn(spec.target);
}

export interface LiveOptions extends Connection {
  /** Milliseconds to wait, after an outside target's answer, for the starts that it implies. */
  linger?: number;
}

/** Runs a scenario with real agent processes, and judges nothing. No process is left when it settles. */
export function runLive(scenario: Scenario, options: LiveOptions): Promise<Observation> {
  const { spec, signal, linger = 3000 } = options;
  if (isEmbedded(spec)) return runKernel(spec.target, scenario, signal, options.contract);
  return withClient(options, async ({ ask }) => {
    // An empty request first, so that the target's own start is not timed as selection.
    await ask({ ...scenario, agents: [], steps: [] });
    return watchTarget(ask, scenario, linger);
  });
}
