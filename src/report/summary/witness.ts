import type { RunResult } from "../../result/run.js";
import { number, shown } from "../text.js";
import type { Table } from "./table.js";

/** What a probe's witness saw. It has no rows for any other run. */
export function witnessTable({ live }: RunResult): Table {
  const figure = (value?: number): string => (value === undefined ? "n/a" : number(value));
  return {
    head: ["step", "agent", "boots seen", "reported", "messages", "before work", "selection ms", "work ms"],
    figures: [2, 3, 4, 5, 6, 7],
    rows: (live?.steps ?? []).map(
      ({ step, agent, boots, reported_boots, messages, messages_before_work, selection_ms, work_ms }) => [
        shown(step),
        agent === null ? "(refused)" : shown(agent),
        ...[boots.length, reported_boots?.length, messages, messages_before_work, selection_ms, work_ms].map(figure),
      ],
    ),
  };
}
