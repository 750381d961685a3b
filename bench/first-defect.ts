import { reproducer } from "../dist/engine/2-confirm/reproduce.js";
import { investigate } from "../dist/engine/investigate.js";
import { suiteOf } from "../dist/features/index.js";

/** The worst of these failures, confirmed and shrunk as a check would. */
export async function firstDefect(firstSeen, client, contract, examineAt) {
  const [named] = await investigate(firstSeen, {
    clients: [client],
    budget: client.budget,
    contract,
    scope: { suite: suiteOf(contract) },
    reproducer: (sought) => reproducer(sought, client.ask, contract),
    examineAt,
  });
  return named?.defect;
}
