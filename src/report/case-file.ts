import { Document, isMap, isScalar, isSeq, Scalar, visit } from "yaml";
import type { Case } from "../contract/case.js";
import type { WrittenContract } from "../contract/contract.js";
import type { Problem } from "../result/problems.js";
import type { Defect, RunResult } from "../result/run.js";
import { masksOf } from "../result/waivers.js";
import { formatVersionOf } from "../scenario/case.js";
import { dataText } from "./text.js";

const MASKS = " `waive` wrote the rest, which needs no review. It lets the gate tell a new bug from this one.";

/** The case carries no waiver, so that replaying it tells whether the defect is still there. */
export function caseOf(defect: Defect, contract: WrittenContract): Case {
  const { id, invariant, message, scenario, preceded_by, expect, frequency } = defect;
  return {
    format_version: formatVersionOf([defect.contract ?? contract], [scenario, ...(preceded_by ?? [])]),
    id,
    invariant,
    contract: defect.contract ?? contract,
    message,
    ...(expect && { expect }),
    ...(frequency && { frequency }),
    scenario,
    ...(preceded_by && { preceded_by }),
  };
}

/** One case for a whole problem. It is what tells, later on, that the bug is still there, so it should recur. */
export function caseToWaive({ lead, defects }: Problem, run: RunResult): Case {
  const shown = defects.find(({ recurs, frequency }) => recurs !== "flaky" || frequency) ?? lead;
  return { ...caseOf(shown, run.contract), masks: masksOf(defects, run) };
}

export function caseText(saved: Case): string {
  return yamlText(saved);
}

/** YAML without anchors that is safe to print, and that readers of YAML 1.1 and 1.2 both read back unchanged. */
export function yamlText(value: unknown): string {
  return dataText(value, asYaml);
}

function asYaml(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === "masks") key.commentBefore = MASKS;
      // What a waiver recorded is for the gate to read, so each entry gets one line.
      if (isScalar(key) && (key.value === "samples" || key.value === "defects") && isSeq(value))
        for (const item of value.items.filter(isMap)) item.flow = true;
    },
    Scalar(_, scalar) {
      // Only double quotes allow escapes.
      if (typeof scalar.value === "string" && !/^\w[\w .,/-]*$/.test(scalar.value)) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true, flowCollectionPadding: false });
}
