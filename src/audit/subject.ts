import type { Contract } from "../contract/contract.js";
import type { LogMap } from "../inputs/log/map.js";
import { isBuiltIn } from "../routers/built-in.js";
import type { PolicyInput } from "../scenario/types.js";
import { targetName } from "../targets/open.js";
import type { TargetSpec } from "../targets/target.js";
import { fieldsInWords } from "./pattern.js";

/** What evidence runs on. With both a recording and a router, the recorded scenarios are put to the router. */
export interface Subject {
  recording?: string;
  /** The fleet's files, the policy's file, and where the user's files hold each field. */
  fleet?: string[];
  policy?: string;
  map?: LogMap;
  /** Which of those three come from the top of the ledger. They serve all its evidence, and need not fit this piece. */
  inherits: Record<"fleet" | "policy" | "map", boolean>;
  /** A filter on a recording's rows, in CEL. */
  where?: string;
  spec?: TargetSpec;
  contract: Contract;
  /** The router is what the verdict is about, and not a model of something else. */
  audited?: boolean;
  /** Generated scenarios follow the recorded ones, which were made to try another router. */
  thorough?: boolean;
  /** Only the outcome is wanted, so no failure is shrunk. */
  isControl?: boolean;
  /** A control's settings. The router gets them, and is judged as if it had not. */
  settings?: PolicyInput;
}

/**
 * What evidence on a subject can prove. `real`: anything. `itself`: a built-in router that is being audited, which can
 * break a claim about itself but bears out none. `model`: nothing either way.
 */
export type SubjectKind = "real" | "itself" | "model";

export function subjectKindOf({ spec, audited }: Pick<Subject, "spec" | "audited">): SubjectKind {
  if (!spec || "exec" in spec || !isBuiltIn(spec.target)) return "real";
  if (audited) return "itself";
  // The market is defined by its rule: there is no other code for it to be a model of.
  return spec.target === "market" ? "real" : "model";
}

export function subjectName(subject: Pick<Subject, "spec" | "recording" | "where" | "settings">): string {
  const { spec, recording, where, settings } = subject;
  if (!spec && recording === undefined) return "the contract alone";
  if (!spec) return `the recording ${recording}${where === undefined ? "" : ` where ${where}`}`;
  const name = "target" in spec && isBuiltIn(spec.target) ? `the built-in ${spec.target}` : targetName(spec);
  return settings ? `${name} with ${fieldsInWords(settings)}` : name;
}
