import type { ContractFault } from "../contract/fault.js";
import { attemptFaults } from "./attempts.js";
import { breakerFaults } from "./breaker.js";
import { dependencyFaults } from "./dependencies.js";
import { heartbeatFaults } from "./heartbeat.js";
import { idleFaults } from "./idle.js";
import { membershipFaults } from "./membership.js";
import { priorityFaults } from "./priority.js";
import { queueFaults } from "./queue.js";
import { rateFaults } from "./rate.js";
import { restartFaults } from "./restart.js";
import { sessionFaults } from "./sessions.js";
import { silenceFaults } from "./silence.js";
import { sizeFaults } from "./size.js";
import { slotFaults } from "./slots.js";
import { spreadFaults } from "./spread.js";
import { tierFaults } from "./tiers.js";
import { timeoutFaults } from "./timeout.js";

/** By the headings of docs/reference/faults.md. */
export const poolFaultGroups: Readonly<Record<string, readonly ContractFault[]>> = {
  "Joining, changing and leaving": membershipFaults,
  Slots: slotFaults,
  "The queue": queueFaults,
  Priorities: priorityFaults,
  Timeouts: timeoutFaults,
  Attempts: attemptFaults,
  Dependencies: dependencyFaults,
  Heartbeats: heartbeatFaults,
  "Requeues after silence": silenceFaults,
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
