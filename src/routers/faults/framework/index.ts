import { registerFaults } from "../../built-in.js";
import { arrivalFaults } from "./arrival.js";
import { crashFaults } from "./crashes.js";
import { endingFaults } from "./endings.js";
import type { FrameworkFault } from "./fault.js";
import { permissionFaults } from "./permission.js";
import { requestFaults } from "./requests.js";
import { strayFaults } from "./strays.js";

/** By the headings of docs/reference/faults.md. */
export const frameworkFaultGroups: Readonly<Record<string, readonly FrameworkFault[]>> = {
  "Hand-offs that do not arrive": arrivalFaults,
  "Hand-offs that are not allowed": permissionFaults,
  "Stray starts": strayFaults,
  "Runs that do not end": endingFaults,
  Crashes: crashFaults,
  "Requests that the API would turn down": requestFaults,
};

export const frameworkFaults: readonly FrameworkFault[] = Object.values(frameworkFaultGroups).flat();

// Apart from the other faults, which a page may hold: no page runs the framework.
registerFaults(frameworkFaults);
