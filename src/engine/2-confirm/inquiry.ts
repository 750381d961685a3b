import type { Contract } from "../../contract/contract.js";
import type { Scope } from "../../shrink/passes.js";
import type { ExamineAt } from "../1-find/find.js";
import type { Budget } from "../budget.js";
import type { Client } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import type { Reproduce } from "./reproduce.js";

/** The target, or the two routers of a diff, and what may be spent on them. */
export interface Bench {
  clients: [Client, ...Client[]];
  budget: Budget;
}

/** What confirming and shrinking need to know of a run. */
export interface Inquiry extends Bench {
  contract: Contract;
  scope: Scope;
  reproducer(sought: Counterexample): Reproduce;
  /** Lets part of the run be played again, to trace a failure that needs earlier requests. */
  examineAt?: ExamineAt;
  onProgress?(done: number, total: number): void;
}
