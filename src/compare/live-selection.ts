import type { Task } from "../inputs/tasks.js";
import { runLive } from "../live/run.js";
import { type Row, requestsOf } from "./rows.js";
import { median, rounded } from "./statistics.js";

const SAMPLE = 9;

/** The median time to choose, with real processes, over tasks spread evenly through the set. */
export async function liveSelection(row: Row, tasks: Task[], timeout?: number): Promise<number | undefined> {
  const requests = requestsOf(row, tasks);
  const stride = Math.ceil(requests.length / SAMPLE);
  const times: number[] = [];
  for (const { scenario } of requests.filter((_, at) => at % stride === 0)) {
    const [step] = (
      await runLive(scenario, { spec: row.router.spec, contract: row.router.contract, timeout, linger: 0 })
    ).steps;
    if (step?.selection_ms !== undefined) times.push(step.selection_ms);
  }
  return times.length > 0 ? rounded(median(times)) : undefined;
}
