import { constants } from "node:os";

/** For work that has nothing to keep if it is stopped. A signal would otherwise skip the exit hooks that tidy up. */
export function exitOnSignals(): void {
  for (const name of ["SIGINT", "SIGTERM"] as const)
    process.on(name, () => process.exit(128 + constants.signals[name]));
}
