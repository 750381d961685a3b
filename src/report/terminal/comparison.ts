import type { ComparisonResult } from "../../result/comparison.js";
import { comparisonTables, taskFacts } from "../summary/comparison.js";
import { factLines, indented, tableLines } from "./layout.js";
import { paint, warningLines } from "./paint.js";

export function comparisonParagraphs(comparison: ComparisonResult): string[][] {
  return [
    factLines(taskFacts(comparison)),
    ...comparisonTables(comparison).map((table) => {
      const [head = "", ...rows] = tableLines(table);
      return [paint("bold", table.title), ...indented([paint("dim", head), ...rows])];
    }),
    warningLines(comparison.caveats),
  ];
}
