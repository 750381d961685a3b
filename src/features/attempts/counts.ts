import { Table } from "../../judge/timeline/journal.js";
import type { Memory } from "../../judge/timeline/places.js";
import type { Step } from "../../scenario/types.js";

export interface Counts {
  given: number;
  failed: number;
  /** Why the step is not to be given again, once that is so. */
  endedBy?: "max" | "final";
}

export const COUNTS = new Table<Counts>();

const NONE: Counts = { given: 0, failed: 0 };

export function countsOf(memory: Memory, { id }: Step): Counts {
  return memory.recall(COUNTS, id) ?? NONE;
}
