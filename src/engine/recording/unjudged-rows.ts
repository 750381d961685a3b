import type { LoggedRow } from "../../inputs/log/row.js";
import { remark } from "../../inputs/wording.js";
import type { Unjudged } from "../../result/log.js";

/** A stranger is an agent that a row names, and that the fleet lacks. */
const MOST_STRANGERS_COUNTED = 10_000;
const MOST_STRANGERS_NAMED = 20;

/** Counts the rows of a log that were not judged, or not by every rule. */
export class UnjudgedRows {
  private refusals = 0;
  private strangerRows = 0;
  private readonly strangers = new Map<string, Unjudged["unknown_agents"][number]>();
  private readonly undecided = new Map<string, { id: string; rows: number; first: string }>();

  constructor(private readonly invariants: Unjudged["invariants"]) {}

  /** Call it for every row. `undecided` is given only for a row that was judged: the rules that could not be, and why. */
  note({ agent, file, line }: LoggedRow, undecided?: Map<string, string>): void {
    if (undecided?.size === 0) return;
    if (undecided) {
      for (const [id, cause] of undecided) {
        const known = this.undecided.get(id) ?? { id, rows: 0, first: remark(file.path, line, cause) };
        this.undecided.set(id, known);
        known.rows++;
      }
    } else if (agent === null) this.refusals++;
    else {
      this.strangerRows++;
      const known = this.strangers.get(agent);
      if (known) known.rows++;
      else if (this.strangers.size < MOST_STRANGERS_COUNTED) {
        // The id is a slice of a large chunk of the file, and only a copy lets that chunk be freed.
        const copy = structuredClone(agent);
        this.strangers.set(copy, { agent: copy, rows: 1, first_line: line, first_file: file.path });
      }
    }
  }

  summary(): Unjudged {
    return {
      refusals: this.refusals,
      unknown_agent_rows: this.strangerRows,
      unknown_agents: [...this.strangers.values()].sort((a, b) => b.rows - a.rows).slice(0, MOST_STRANGERS_NAMED),
      invariants: this.invariants,
      ...(this.undecided.size > 0 && { undecided: [...this.undecided.values()] }),
    };
  }
}
