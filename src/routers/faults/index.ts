import type { Fault } from "./fault.js";
import { rebuiltFaults } from "./rebuilt.js";

export const faults: readonly Fault[] = [...rebuiltFaults];
