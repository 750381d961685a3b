import type { Router } from "../scenario/decision.js";
import { UsageError } from "../scenario/usage-error.js";
import { auction, auctioneer, auctionStages, solicit } from "./auction.js";
import { cambrian, cambrianStages } from "./cambrian.js";
import { dispatcher } from "./dispatcher.js";
import type { Fault } from "./faults/fault.js";
import { faults } from "./faults/index.js";
import { market } from "./market.js";
import { reference, referenceStages } from "./reference.js";
import type { Stages } from "./stages/turn.js";

interface BuiltIn {
  route: Router;
  /** The contract that it is judged under unless the user names one. */
  contract: string;
  /** What `route` is made of; the market has no stages. */
  stages?: Stages;
}

const MODELS = new Map<string, BuiltIn>([
  ["reference", { route: reference, contract: "full", stages: referenceStages }],
  ["cambrian", { route: cambrian, contract: "adr-0100", stages: cambrianStages }],
  ["auction", { route: auction, contract: "auction", stages: auctionStages }],
  ["market", { route: market, contract: "market" }],
]);

const FAULT_PREFIX = "fault:";

export function isBuiltIn(name: string): boolean {
  return MODELS.has(name) || name.startsWith(FAULT_PREFIX);
}

/** A fresh router by name: `reference`, `cambrian`, `auction`, `market`, `fault:NAME` or `fault:A+B`. */
export function builtIn(name: string): BuiltIn {
  if (name.startsWith(FAULT_PREFIX)) return broken(name.slice(FAULT_PREFIX.length).split("+").map(faultNamed));
  const model = MODELS.get(name);
  if (!model) throw new UsageError(`Unknown router "${name}". Built in: ${[...MODELS.keys()].join(", ")}, fault:NAME.`);
  return model;
}

function faultNamed(name: string): Fault {
  const fault = faults.find((candidate) => candidate.name === name);
  if (!fault) throw new UsageError(`Unknown fault "${name}". Faults: ${faults.map((known) => known.name).join(", ")}.`);
  return fault;
}

function broken(chosen: Fault[]): BuiltIn {
  const [model = "reference", other] = new Set(chosen.map((fault) => fault.model ?? "reference"));
  if (other) throw new UsageError(`A fault of the ${model} cannot be combined with a fault of the ${other}.`);

  const sound = builtIn(model);
  let { stages } = sound;
  for (const fault of chosen) stages &&= { ...stages, ...fault.stages?.(stages) };
  const core = stages && (model === "auction" ? auctioneer(stages, solicit) : dispatcher(stages));
  const route = chosen.reduce((inner, fault) => fault.around?.(inner) ?? inner, core ?? sound.route);
  return { route, contract: sound.contract, stages };
}

/** A built-in router by name, as a function. */
export function router(name: string): Router {
  return builtIn(name).route;
}
