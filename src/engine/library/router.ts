import { refuseHandoffs } from "../../contract/contract.js";
import { builtIn } from "../../routers/built-in.js";
// `router` gives its answer at once, so the library cannot wait to load the faults when one is named.
import "../../routers/faults/index.js";
import type { Router } from "../../scenario/decision.js";
import { withFieldsRead } from "./given.js";
import { type GivenContract, readGivenContract } from "./own-fields.js";

/** A built-in router by name, as a function. `contract`, `pool` and their faults keep the contract that they are given. */
export function router(name: string, contract?: GivenContract): Router;
/** So that `names.map(router)` works. */
export function router(name: string): Router;
export function router(name: string, contract?: GivenContract | number): Router {
  if (contract === undefined || typeof contract === "number") return builtIn(name).route;
  const kept = readGivenContract(contract);
  refuseHandoffs(kept, "`router`");
  const { route } = builtIn(name, kept);
  return (scenario) => route(withFieldsRead(scenario, kept));
}
