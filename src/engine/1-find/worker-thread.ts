import { Budget } from "../budget.js";
import { withClient } from "../client.js";
import { keepingToFleet } from "../given-fleet.js";
import type { Found } from "./find.js";
import { ABORTED, type Assignment, findPart, POLL_MS } from "./workers.js";

/** What each thread of `--workers` runs. It closes its own target, which ending the thread would not. */
export default function work(assignment: Assignment): Promise<Found> {
  const { search, spec, timeout, deadline, shared } = assignment;
  const stop = new AbortController();
  const poll = setInterval(() => shared[ABORTED] === 1 && stop.abort(), POLL_MS);
  const connection = { spec, timeout, contract: search.contract, budget: new Budget(deadline), signal: stop.signal };
  return withClient(connection, (client) => findPart(assignment, keepingToFleet(client, search.given.agents))).finally(
    () => clearInterval(poll),
  );
}
