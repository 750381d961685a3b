import type { AuditResult } from "./audit.js";
import type { ComparisonResult } from "./comparison.js";
import type { CoverageResult } from "./coverage.js";
import type { RunResult } from "./run.js";

/** Every report is made from one of these, told apart by `kind`. */
export type Result = RunResult | AuditResult | ComparisonResult | CoverageResult;
