import * as z from "zod";
import { refuseHandoffs } from "../../contract/contract.js";
import { parseContract } from "../../features/index.js";
import { outsideContract } from "../measurement.js";
import type { AuditState } from "../state.js";
import type { Subject } from "../subject.js";
import { benchmarkSchema, prepareBenchmark } from "./benchmark.js";
import { coverageSchema, prepareCoverage } from "./coverage.js";
import { caseSchema, prepareCase, prepareRow, rowSchema } from "./decision.js";
import { diffSchema, prepareDiff } from "./diff.js";
import { invariantSchema, prepareInvariant } from "./invariant.js";
import type { Prepared } from "./prepared.js";
import { prepareProbe, probeSchema } from "./probe.js";
import { prepareTables, tablesSchema } from "./tables.js";
import { prepareValues, valuesSchema } from "./values.js";

export const evidenceSchema = z.union([
  invariantSchema,
  caseSchema,
  rowSchema,
  valuesSchema,
  tablesSchema,
  benchmarkSchema,
  probeSchema,
  diffSchema,
  coverageSchema,
]);

export type Evidence = z.infer<typeof evidenceSchema>;

export function prepare(evidence: Evidence, subject: Subject, state: AuditState): Prepared {
  const prepared = ofItsKind(evidence, subject, state);
  const needs = "needs" in evidence && evidence.needs && subject.spec ? parseContract(evidence.needs) : {};
  const lacking = Object.keys(needs).filter((feature) => !(feature in subject.contract));
  return lacking.length > 0
    ? { ...prepared, closerLook: undefined, run: async () => outsideContract(lacking) }
    : prepared;
}

function ofItsKind(evidence: Evidence, subject: Subject, state: AuditState): Prepared {
  if ("invariant" in evidence) return prepareInvariant(evidence, subject, state);
  if (subject.spec && !("diff" in evidence))
    refuseHandoffs(subject.contract, "Evidence other than `invariant` and `diff`");
  if ("case" in evidence) return prepareCase(evidence, subject, state);
  if ("row" in evidence) return prepareRow(evidence, subject, state);
  if ("values" in evidence) return prepareValues(evidence, subject, state);
  if ("tables" in evidence) return prepareTables(evidence, subject, state);
  if ("diff" in evidence) return prepareDiff(evidence, subject, state);
  if ("coverage" in evidence) return prepareCoverage(evidence, subject, state);
  if ("probe" in evidence) return prepareProbe(evidence, subject, state);
  return prepareBenchmark(evidence, subject, state);
}
