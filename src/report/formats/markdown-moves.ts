import type { RunResult } from "../../result/run.js";
import { firstRows, howToAllow, pairTable, RANDOM_PICKS, stepTable } from "../summary/moves.js";
import type { Table } from "../summary/table.js";
import { counted } from "../text.js";
import { blocks, folded, plain, table } from "./markdown-syntax.js";

/** GitHub refuses a comment of more than 65,536 characters. */
const [MOST_PAIRS, MOST_STEPS] = [20, 100];

/** What moved, for a reviewer: the pairs of agents in the open, and the single steps folded away. */
export function moveParts(run: RunResult): string[] {
  const { moves = [], random_picks = [] } = run;
  return [
    blocks(cutTable(pairTable(run), MOST_PAIRS), plain(howToAllow(run))),
    moves.length > 0
      ? folded(`${counted(moves.length, "step")} that moved`, cutTable(stepTable(moves), MOST_STEPS))
      : "",
    random_picks.length > 0
      ? folded(
          counted(random_picks.length, "random pick"),
          blocks(RANDOM_PICKS, cutTable(stepTable(random_picks), MOST_PAIRS)),
        )
      : "",
  ];
}

function cutTable(whole: Table, most: number): string {
  const [first, rest] = firstRows(whole, most);
  return blocks(table(first), rest);
}
