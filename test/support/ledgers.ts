import { join } from "node:path";
import { audit } from "../../src/audit/audit.js";
import { pasteable } from "../../src/report/pasteable.js";
import { shellCommand } from "../../src/report/text.js";
import { folderOf } from "./files.js";

/** Audits a ledger that has one claim for each piece of evidence, in a folder with these files. */
export function auditOf(files, top, ...evidence) {
  const claims = evidence.map((item, at) => ({ id: `c${at + 1}`, source: "s", claim: "So.", evidence: [item] }));
  const folder = folderOf({ ...files, "ledger.json": { format_version: 1, title: "T", ...top, claims } });
  return audit({ ledger: join(folder, "ledger.json"), rerun: ["audit"], shell: shellCommand, pasteable });
}

/** Each claim's verdict, with what its evidence showed. */
export const findings = ({ claims }) => claims.map(({ verdict, evidence }) => `${verdict}: ${evidence[0].observed}`);
