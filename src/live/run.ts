import { type Ask, type Connection, withClient } from "../engine/client.js";
import { isBuiltIn } from "../routers/built-in.js";
import type { Answer } from "../scenario/decision.js";
import type { Scenario } from "../scenario/types.js";
import type { TargetSpec } from "../targets/target.js";
import { runKernel } from "./kernel.js";
import type { Observation } from "./observation.js";
import { observe, type Sighting, watchTarget } from "./outside.js";

/** A built-in router runs in the embedded kernel. Any other starts its agents itself. */
export function isEmbedded(spec: TargetSpec): spec is { target: string } {
  return "target" in spec && isBuiltIn(spec.target);
}

export interface LiveOptions extends Connection {
  /** Milliseconds to wait, after an outside target's answer, for the starts that it implies. */
  linger?: number;
  /** The agents are a fleet that the user gave, so the router is never sent any other. */
  keepsFleet?: boolean;
  /** It does not matter which step caused a start, so no more runs are made to find out. */
  countsOnly?: boolean;
}

/** Runs a scenario with real agent processes, and judges nothing. No process is left when it settles. */
export function runLive(scenario: Scenario, options: LiveOptions): Promise<Observation> {
  const { spec, signal, linger = 3000 } = options;
  if (isEmbedded(spec)) return runKernel(spec.target, scenario, signal, options.contract);
  return withClient(options, async ({ ask, target }) => {
    async function watchFirst(steps: number): Promise<Sighting> {
      await target.restart();
      await warmUp(ask, scenario, options);
      return watchTarget(ask, { ...scenario, steps: scenario.steps.slice(0, steps) }, linger);
    }
    return observe(scenario, await watchFirst(scenario.steps.length), options.countsOnly ? undefined : watchFirst);
  });
}

/** A request with no steps, so that the router's own start is not taken for part of a choice. */
export function warmUp(ask: Ask, scenario: Scenario, { keepsFleet }: LiveOptions): Promise<Answer> {
  return ask({ ...scenario, agents: keepsFleet ? scenario.agents : [], steps: [] });
}
