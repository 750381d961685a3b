import type { Contract } from "../../../contract/types.js";
import { traceAnswer } from "../../../explain/trace.js";
import { parseContract } from "../../../features/index.js";
import { builtIn } from "../../../routers/built-in.js";
import type { Scenario } from "../../../scenario/types.js";
import type { Specimen } from "../data.js";

type Given = Specimen["routers"][number];

/** A router that the reader can choose, and the contract that it is judged under. */
export type RouterChoice = Given & { contract: Contract };

/** Each of these keeps a contract of its own. */
const MODELS = ["reference", "cambrian", "auction", "market"];

/** The page's own routers, then the other built-in ones. A recorded answer that its model repeats needs no recording. */
export function routersFor(specimen: Specimen, scenario: Scenario): RouterChoice[] {
  const contract = parseContract(specimen.contract);
  const own = specimen.routers.map(({ decisions, ...router }): RouterChoice => {
    const isRepeated = decisions && !router.unanswered && traceAnswer(router.name, scenario, decisions, contract).rerun;
    return { ...router, contract, ...(!isRepeated && { decisions }) };
  });
  // No model is accused of breaking a promise that only another model makes.
  const isModels = MODELS.some((name) => builtIn(name).contract === specimen.contract);
  const models = MODELS.map((name) => {
    const keeps = !isModels && kindOf({ name }) === "dispatcher";
    return { name, contract: keeps ? contract : parseContract(builtIn(name).contract) };
  });
  // Only `contract` and `pool` know of rules, options and events.
  const isPlain = typeof contract.written === "string" && !contract.timeline;
  const others = [...(isPlain ? models : []), { name: contract.timeline ? "pool" : "contract", contract }];
  return [...own, ...others.filter((other) => !own.some(({ name, decisions }) => name === other.name && !decisions))];
}

/** A fault is of the kind that it breaks. */
export function kindOf({ name, decisions }: Given): "recorded" | "market" | "auction" | "dispatcher" {
  if (decisions) return "recorded";
  const { contract } = builtIn(name);
  return contract === "market" || contract === "auction" ? contract : "dispatcher";
}

/** Whether the reader can set a budget. Of the models only the market heeds one, and other routers may if there are prices. */
export function hasBudget(router: RouterChoice, { agents }: Scenario): boolean {
  if (router.decisions) return false;
  const isPriced = agents.some(({ prices = {} }) => Object.keys(prices).length > 0);
  return kindOf(router) === "market" || (isPriced && !MODELS.includes(router.name));
}

export function routerLabel({ name, decisions }: RouterChoice): string {
  return decisions ? `${name} (as recorded)` : name;
}
