import { closest } from "fastest-levenshtein";
import type { Contract, WrittenContract } from "../contract/contract.js";
import { parseContract } from "../features/index.js";
import type { Router } from "../scenario/decision.js";
import { UsageError } from "../scenario/usage-error.js";
import { auction, auctioneer, auctionStages, solicit } from "./auction.js";
import { cambrian, cambrianStages } from "./cambrian.js";
import { dispatcher } from "./dispatcher.js";
import type { ContractFault } from "./faults/contract/fault.js";
import type { Fault } from "./faults/fault.js";
import type { FrameworkFault } from "./faults/framework/fault.js";
import { keeping } from "./keeping.js";
import { market } from "./market.js";
import { reference, referenceStages } from "./reference.js";
import type { Stages } from "./stages/turn.js";

interface BuiltIn {
  route: Router;
  /** The contract that it is judged under unless the user names one. */
  contract: WrittenContract;
  /** What `route` is made of; only the dispatchers and the auction have stages. */
  stages?: Stages;
}

const MODELS = new Map<string, BuiltIn>([
  ["reference", { route: reference, contract: "full", stages: referenceStages }],
  ["cambrian", { route: cambrian, contract: "adr-0100", stages: cambrianStages }],
  ["auction", { route: auction, contract: "auction", stages: auctionStages }],
  ["market", { route: market, contract: "market" }],
]);

/** The routers that keep whichever contract they are given, and the one that each keeps otherwise. */
const KEEPERS = new Map([
  ["contract", "basic"],
  ["pool", "pool"],
]);

const FAULT_PREFIX = "fault:";

/** It is watched and tells no decisions, so framework/built-in.ts opens it, and `builtIn` does not. */
export const FRAMEWORK = "framework";

type AnyFault = Fault | ContractFault | FrameworkFault;

const loadedFaults: AnyFault[] = [];

/** A list of faults calls this when it is imported. This file imports none, so that only a run on a fault loads them. */
export function registerFaults(faults: readonly AnyFault[]): void {
  loadedFaults.push(...faults);
}

/** Whether any text in some plain data is the name of a fault, as in `{ target: "fault:any-tag" }`. */
export function namesFault(data: object): boolean {
  return JSON.stringify(data).includes(`"${FAULT_PREFIX}`);
}

export function isBuiltIn(name: string): boolean {
  return MODELS.has(name) || KEEPERS.has(name) || name === FRAMEWORK || name.startsWith(FAULT_PREFIX);
}

/** A fresh router by name, as `market` or `fault:A+B`. Only `contract`, `pool` and their faults read the contract. */
export function builtIn(name: string, contract?: Contract): BuiltIn {
  if (isFramework(name))
    throw new UsageError(
      `${name} lets a model pick the agent, so it can only be checked under a contract with \`handoffs\`.`,
    );
  if (name.startsWith(FAULT_PREFIX)) return broken(faultsIn(name), contract);
  const written = KEEPERS.get(name);
  if (written) return keeper(written, [], contract);
  const model = MODELS.get(name);
  if (model) return model;
  throw new UsageError(
    `Unknown router "${name}". Built in: ${[...MODELS.keys(), ...KEEPERS.keys(), FRAMEWORK].join(", ")}, fault:NAME.`,
  );
}

function keeper(written: WrittenContract, chosen: ContractFault[], contract = parseContract(written)): BuiltIn {
  return { route: keeping(contract, chosen), contract: written };
}

/** Whether it is the built-in framework, or faults of it. */
export function isFramework(name: string): boolean {
  return name === FRAMEWORK || faultsIn(name).some((fault) => modelOf(fault) === FRAMEWORK);
}

/** The faults of a name such as `fault:A+B`, which must be of one router. Any other name has none. */
export function faultsIn(name: string): AnyFault[] {
  const chosen = name.startsWith(FAULT_PREFIX) ? name.slice(FAULT_PREFIX.length).split("+").map(faultNamed) : [];
  const [model, other] = new Set(chosen.map(modelOf));
  if (other) throw new UsageError(`A fault of the ${model} cannot be combined with a fault of the ${other}.`);
  return chosen;
}

function modelOf(fault: AnyFault): string {
  if (!("contract" in fault)) return fault.model ?? "reference";
  return typeof fault.contract === "object" && fault.contract.handoffs ? FRAMEWORK : "contract and pool routers";
}

function faultNamed(name: string): AnyFault {
  const all = loadedFaults;
  if (all.length === 0) throw new Error(`The fault ${name} was asked for before routers/faults/index.js was loaded.`);
  const fault = all.find((candidate) => candidate.name === name);
  if (fault) return fault;
  const nearest = closest(
    name,
    all.map((known) => known.name),
  );
  throw new UsageError(
    `Unknown fault "${name}". The nearest is "${nearest}". routecheck's docs/reference/faults.md lists them all.`,
  );
}

function broken(chosen: (Fault | ContractFault)[], contract?: Contract): BuiltIn {
  const [model = "reference"] = chosen.map(modelOf);
  const ofKeepers = chosen.filter((fault) => "contract" in fault);
  return ofKeepers[0] ? keeper(ofKeepers[0].contract, ofKeepers, contract) : brokenModel(model, chosen);
}

function brokenModel(model: string, chosen: Fault[]): BuiltIn {
  const sound = builtIn(model);
  let { stages } = sound;
  for (const fault of chosen) stages &&= { ...stages, ...fault.stages?.(stages) };
  const core = stages && (model === "auction" ? auctioneer(stages, solicit) : dispatcher(stages));
  const route = chosen.reduce((inner, fault) => fault.around?.(inner) ?? inner, core ?? sound.route);
  return { route, contract: sound.contract, stages };
}
