import { hasFleet } from "../scenario/fleet.js";
import { agentsIn } from "../scenario/handoffs/moves.js";
import { isOwnApp } from "../scenario/handoffs/scenario.js";
import type { Agent } from "../scenario/types.js";
import { firstFew } from "../wording/names.js";
import type { Replayed, SavedScenario } from "./saved-case.js";

/**
 * Replays saved cases on the given fleet alone. A case that was saved with another has its steps put to this one. If
 * they pass, the case is still not known to be fixed, since its defect may need the agents that it had.
 */
export async function replayOnFleet(
  cases: SavedScenario[],
  fleet: Agent[] | undefined,
  replay: (cases: SavedScenario[]) => Promise<Replayed[]>,
): Promise<{ saved: Replayed[]; warnings: string[] }> {
  const others = new Set(
    cases
      .filter(
        ({ scenario }) => fleet && (scenario.steps.length > 0 || isOwnApp(scenario)) && !hasFleet(scenario, fleet),
      )
      .map(({ file }) => file),
  );
  if (!fleet || others.size === 0) return { saved: await replay(cases), warnings: [] };
  const replayed = await replay(cases.map((one) => (others.has(one.file) ? movedTo(fleet, one) : one)));
  const saved = replayed.map((one): Replayed => {
    const isUnsettled = others.has(one.file) && one.outcome.outcome === "passes";
    return isUnsettled ? { ...one, outcome: { ...one.outcome, outcome: "not-judged" } } : one;
  });
  const mend = "To replay a case on the fleet that it holds, use replay, or check without --fleet.";
  return {
    saved,
    warnings: [`Saved with another fleet, and so tried only on yours: ${firstFew([...others], 3)}. ${mend}`],
  };
}

/** Events, earlier requests and an expected agent mean nothing among other agents, so such a case stays, and is not sent. */
function movedTo(fleet: Agent[], given: SavedScenario): SavedScenario {
  const { scenario, saved } = given;
  const ids = new Set(fleet.map(({ id }) => id));
  if (scenario.moves) {
    const { start, agents } = scenario;
    const hasGone = (id: string): boolean => !ids.has(id) && agents.some((agent) => agent.id === id);
    const fits = start === fleet[0]?.id && !scenario.moves.flatMap(agentsIn).some(hasGone);
    return fits ? { ...given, scenario: { ...scenario, agents: fleet } } : given;
  }
  const hasSameIds = scenario.agents.length === ids.size && scenario.agents.every(({ id }) => ids.has(id));
  if (saved?.preceded_by?.length || (!hasSameIds && (scenario.events || saved?.expect))) return given;
  const steps = scenario.steps.map(({ similarity, ...step }) => ({
    ...step,
    ...(similarity && { similarity: Object.fromEntries(Object.entries(similarity).filter(([id]) => ids.has(id))) }),
  }));
  return { ...given, scenario: { ...scenario, agents: fleet, steps } };
}
