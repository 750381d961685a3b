/** What a check of a recording says of the file, beside its defects. */
export interface LogSummary {
  /** In the order given. Absent from results that were stored when a run had only one. */
  files?: string[];
  unreadable: Unreadable;
  /** The row filter, and how many rows it left out. */
  filter?: { where: string; left_out: number };
  /** The signs that a part of the log was misread, such as a key that was renamed halfway. Each is a `Gap`. */
  gaps?: { cause: string; mend: string }[];
  /** The earliest and the latest time of any row, in ISO 8601 and UTC. */
  period?: { first: string; last: string };
  /** The stretches of time that each defect's `over_time` counts: when the first starts, and how long each is. */
  intervals?: { start: string; ms: number };
  /** Only for a log with one decision a row, which is judged against a fleet from another file. */
  unjudged?: Unjudged;
  /** Set once occurrences.csv is written. */
  occurrences_file?: string;
}

export interface Unreadable {
  count: number;
  /** Each `message` names the file, the line and the cause. */
  first: { line?: number; message: string }[];
  /** One of them is the last line, which stops short. */
  last_cut_off?: true;
}

/** What such a log cannot show. */
export interface Unjudged {
  /** Rows that name no agent. */
  refusals: number;
  /** Rows whose agent the fleet lacks, and the commonest of those agents. */
  unknown_agent_rows: number;
  unknown_agents: { agent: string; rows: number; first_line: number; first_file?: string }[];
  /** The invariants that read what the log or the fleet does not have, each with what it would take. */
  invariants: { id: string; needs: string; is_rule?: boolean }[];
  /** The rules that could not be judged on some rows, each with the place and cause of the first. */
  undecided?: { id: string; rows: number; first: string }[];
}

/** Where and when one defect struck in a recording. occurrences.csv has every row. */
export interface Occurrences {
  first_time?: string;
  last_time?: string;
  /** Of the first few rows, in the same order. `ids` is empty if none of them has one. */
  files?: string[];
  lines: number[];
  ids: string[];
  /** How often it struck in each of the log's `intervals`. */
  over_time?: number[];
  /** How often it struck at a time so far from the bulk of the log that no interval holds it. */
  off_chart?: number;
}

/** The unreadable lines that may hide a defect. A last line that is still being written does not. */
export function linesLost({ count, last_cut_off }: Unreadable): number {
  return count - (last_cut_off ? 1 : 0);
}
