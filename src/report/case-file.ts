import { Document, isScalar, Scalar, visit } from "yaml";
import type { Case } from "../contract/case.js";
import type { WrittenContract } from "../contract/contract.js";
import type { Defect } from "../result/run.js";
import { formatVersionOf } from "../scenario/case.js";
import { dataText } from "./text.js";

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

export function caseText(saved: Case): string {
  return yamlText(saved);
}

/** YAML without anchors that is safe to print, and that readers of YAML 1.1 and 1.2 both read back unchanged. */
export function yamlText(value: unknown, lineWidth = 0): string {
  return dataText(value, (masked) => asYaml(masked, lineWidth));
}

function asYaml(value: unknown, lineWidth: number): string {
  const document = new Document(value, { aliasDuplicateObjects: false, compat: "yaml-1.1" });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Scalar(_, scalar) {
      // Only double quotes allow escapes.
      if (typeof scalar.value === "string" && !/^\w[\w .,/-]*$/.test(scalar.value)) scalar.type = Scalar.QUOTE_DOUBLE;
    },
  });
  const marks = document.getIn(["covers", "record", "marks"], true);
  if (isScalar(marks))
    Object.assign(marks, { type: Scalar.BLOCK_LITERAL, comment: " Which scenarios failed. No need to review." });
  return document.toString({ lineWidth, doubleQuotedAsJSON: lineWidth === 0, flowCollectionPadding: false });
}
