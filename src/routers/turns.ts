import { seededRandom } from "../scenario/random.js";
import type { Scenario } from "../scenario/types.js";
import type { Stages, Turn } from "./stages/turn.js";

/** One turn a step. They share `running` and `random`, so they must be played in order. */
export function turnsOf(scenario: Scenario, stages: Stages): Turn[] {
  const { policy } = scenario;
  const fleet = stages.enrol(scenario);
  const vocabulary = stages.vocabulary(fleet);
  const running = new Set(fleet.filter((agent) => agent.warm).map((agent) => agent.id));
  const random = seededRandom(policy.seed);
  return scenario.steps.map((step) => ({ step, policy, fleet, vocabulary, running, random, stages }));
}
