import type { Desk } from "../desk.js";
import type { Finding } from "../finding.js";
import type { Subject } from "../subject.js";

/** One piece of a ledger's evidence, ready to run on its own subject, the auditor's router or a control. */
export interface Trial {
  kind: string;
  /** What is run. The subject's name follows it. */
  what: string;
  /** The arguments of a plain routecheck command that shows it, if there is one. */
  command?: string[];
  run(): Promise<Finding>;
}

export type Kind<Evidence> = (evidence: Evidence, subject: Subject, desk: Desk) => Trial;
