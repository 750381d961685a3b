import type { Router } from "../../scenario/decision.js";
import type { Stages } from "../stages/turn.js";

/** A router with one thing broken, and the invariant that must name it. */
export interface Fault {
  name: string;
  summary: string;
  invariant: string;
  /** The stages to replace, given those in place, so that faults combine. Called once a router: it may keep state. */
  stages?(sound: Stages): Partial<Stages>;
  /** For a fault that lies round the stages, not in one. */
  around?(sound: Router): Router;
}
