import type { ContractFault } from "../contract/fault.js";
import { breakerFaults } from "./breaker.js";
import { heartbeatFaults } from "./heartbeat.js";
import { idleFaults } from "./idle.js";
import { membershipFaults } from "./membership.js";
import { queueFaults } from "./queue.js";
import { rateFaults } from "./rate.js";
import { restartFaults } from "./restart.js";
import { sessionFaults } from "./sessions.js";
import { sizeFaults } from "./size.js";
import { slotFaults } from "./slots.js";
import { spreadFaults } from "./spread.js";
import { tierFaults } from "./tiers.js";

/** By the headings of docs/reference/faults.md. */
export const poolFaultGroups: Readonly<Record<string, readonly ContractFault[]>> = {
  "Joining, changing and leaving": membershipFaults,
  Slots: slotFaults,
  "The queue": queueFaults,
  Heartbeats: heartbeatFaults,
  "Long gaps": idleFaults,
  Breakers: breakerFaults,
  Sessions: sessionFaults,
  "Spread and load": spreadFaults,
  Tiers: tierFaults,
  "Rate limits": rateFaults,
  Sizes: sizeFaults,
  Restarts: restartFaults,
};

export const poolFaults: readonly ContractFault[] = Object.values(poolFaultGroups).flat();
