import * as z from "zod";
import { readDocument } from "../inputs/document.js";
import type { Loaded } from "../inputs/loaded.js";
import type { AuditResult, ClaimResult } from "../result/audit.js";
import { CLAIM_VERDICTS } from "../result/claim-verdicts.js";
import { FORMAT_VERSION } from "../scenario/case.js";
import { own } from "../scenario/records.js";

const frozenSchema = z.strictObject({
  format_version: z.literal(FORMAT_VERSION),
  /** Present if they were frozen with --target or --exec. */
  target: z.string().optional(),
  verdicts: z.record(z.string(), z.enum(CLAIM_VERDICTS)),
});

export type Frozen = z.infer<typeof frozenSchema>;

export function loadFrozen(path: string): Loaded<Frozen> {
  return readDocument(path, frozenSchema);
}

/** It holds no count, hash or date, so that it is the same on a sample and on a whole recording. */
export function frozenOf({ target, claims }: Pick<AuditResult, "target" | "claims">): Frozen {
  return {
    format_version: FORMAT_VERSION,
    ...(target !== undefined && { target }),
    verdicts: Object.fromEntries(claims.map(({ id, verdict }) => [id, verdict])),
  };
}

interface ChangeOptions {
  /** The verdicts were frozen for what is audited now. Otherwise only a new refutation counts. */
  exact: boolean;
  /** Every claim was audited, so that one which is missing is gone. */
  whole: boolean;
  /** Claims on which a router crashed, hung or erred. That is never a pass. */
  routerFailed: Set<string>;
}

export function changesOf(
  claims: ClaimResult[],
  verdicts: Frozen["verdicts"],
  { exact, whole, routerFailed }: ChangeOptions,
): AuditResult["changes"] {
  const moved = claims.flatMap(({ id, verdict: now }) => {
    const frozen = own(verdicts, id);
    const counts = frozen !== now && (exact || now === "refuted" || routerFailed.has(id));
    return counts ? [{ claim: id, ...(frozen && { frozen }), now }] : [];
  });
  const ids = new Set(claims.map(({ id }) => id));
  const gone = exact && whole ? Object.entries(verdicts).filter(([id]) => !ids.has(id)) : [];
  return [...moved, ...gone.map(([claim, frozen]) => ({ claim, frozen }))];
}
