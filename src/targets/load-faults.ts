import { namesFault } from "../routers/built-in.js";

/** Loads the faults if a command's options, a ledger or a target name one. Most runs name none, and never read them. */
export async function loadFaultsFor(given: object): Promise<void> {
  if (!namesFault(given)) return;
  await import("../routers/faults/index.js");
  await import("../routers/faults/framework/index.js");
}
