import type { ScenarioInput } from "../scenario/types.js";
import type { Defect } from "./run.js";

/** A defect's scenario as a reader needs it. Of a given fleet, which the case holds whole, only the agents involved stay. */
export function scenarioToShow({ scenario, involved }: Pick<Defect, "scenario" | "involved">): ScenarioInput {
  return involved ? { ...scenario, agents: scenario.agents?.filter(({ id }) => involved.includes(id)) } : scenario;
}
