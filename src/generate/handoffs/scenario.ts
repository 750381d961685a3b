import type { Contract, HandoffKeys } from "../../contract/types.js";
import { allowedAfter, expressionOf } from "../../judge/handoffs/allowed.js";
import { defaults, withDefaults } from "../../scenario/defaults.js";
import type { HandoffScenario } from "../../scenario/handoffs/scenario.js";
import { seededRandom } from "../../scenario/random.js";
import { mapValues } from "../../scenario/records.js";
import { renameAgents } from "../../scenario/rename.js";
import type { Agent, Scenario, ScenarioInput } from "../../scenario/types.js";
import { Draw } from "../draw.js";
import type { Setting } from "../hooks.js";
import { drawHandoffFleet } from "./fleet.js";
import { awkwardIds } from "./ids.js";
import { drawScript } from "./moves.js";

const MOST_REDRAWS = 20;

/** A fleet, unless the user gave one, and a script for the model. */
export function drawHandoffs({ draw, given, additions }: Setting, contract: Contract, index: number): Scenario {
  const { ids, aim } = given.agents ? { ids: [], aim: undefined } : awkwardIds(index);
  const favoured = ids.length > 0 || draw.chance(0.2) ? ids : draw.sample(idsInRules(contract), 4);
  const drawFleet = (): Agent[] => {
    const agents = drawHandoffFleet(draw, contract.handoffs as HandoffKeys, favoured);
    for (const [at, agent] of agents.entries()) for (const add of additions.agent) add(agent, agents[at - 1]);
    return agents;
  };
  const offersInOrder = (agents: Agent[]): boolean =>
    [allowedAfter({ agents }, contract)([agents[0]?.id ?? ""]), agents[0]?.handoffs ?? []].every(
      (listed) => listed.filter((id) => ids.includes(id)).join() === ids.join(),
    );
  // Some frameworks look for a clash of names only as an agent starts. That lawful refusal would look like a lost hand-off.
  const listsTwins = ({ handoffs = [] }: Agent): boolean => ids.length > 1 && ids.every((id) => handoffs.includes(id));
  const clashesLate = (agents: Agent[]): boolean => agents.findIndex(listsTwins) > 0;
  const isUnfit = (agents: Agent[]): boolean => (aim ? !offersInOrder(agents) : clashesLate(agents));
  let fleet = given.agents ?? drawFleet();
  for (let left = MOST_REDRAWS; left > 0 && isUnfit(fleet); left--) fleet = drawFleet();

  const mayDisable = !given.agents && contract.handoffs?.disabled === true;
  const script = drawScript(
    draw,
    { agents: fleet, start: fleet[0]?.id ?? "", favoured, aim, mayDisable },
    contract,
    index,
  );
  // `start` is not always first, or a framework that starts its first agent would pass.
  const agents = given.agents || aim || draw.chance(0.7) ? fleet : draw.sample(fleet, fleet.length);
  return { agents, steps: [], policy: defaults.policy(), ...script };
}

/** A rule such as `agent.id != "refund" || "verify" in step.path` is tested only by a fleet that has those agents. */
function idsInRules(contract: Contract): string[] {
  const values = Object.values(contract.fields.agent).flat(2);
  const texts = contract.rules
    .map((rule) => expressionOf(rule, contract))
    .filter(({ reads }) => reads.some((path) => /^step\.|^agent\.(id|parent|handoffs)$/.test(path)))
    .flatMap(({ constants }) => constants)
    .filter((text): text is string => typeof text === "string" && text !== "" && !values.includes(text));
  return [...new Set(texts)];
}

const TRIES = 200;

/**
 * A fleet on which to learn a framework's dialect, made to fit the contract: it gets the declared fields and, if a rule
 * needs them, other values and ids, so that the start agent has as many choices as can be found.
 */
export function plainHandoffs(fleet: ScenarioInput, contract: Contract): HandoffScenario {
  const [draw, plain] = [new Draw(seededRandom(1)), withDefaults(fleet)];
  const ids = plain.agents.map(({ id }) => id);
  const pool = [...new Set([...ids, ...idsInRules(contract)])];
  const tries = Array.from({ length: contract.rules.length > 0 ? TRIES : 1 }, (_, turn) => {
    const newIds = turn < TRIES / 2 ? ids : draw.sample(pool, ids.length);
    const scenario = renameAgents(plain, (id) => newIds[ids.indexOf(id)]) as HandoffScenario;
    for (const agent of Object.keys(contract.fields.agent).length > 0 ? scenario.agents : [])
      agent.attributes = mapValues(contract.fields.agent, (values) =>
        turn === 0 ? (values[0] ?? null) : draw.pick(values),
      );
    return scenario;
  });
  const choices = (scenario: HandoffScenario): number => allowedAfter(scenario, contract)([scenario.start]).length;
  return tries.reduce((best, other) => (choices(other) > choices(best) ? other : best));
}
