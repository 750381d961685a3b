import { dirname, isAbsolute, join } from "node:path";
import * as z from "zod";
import { contractAt, invariantIds } from "../inputs/contract.js";
import { readText } from "../inputs/file.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import { mapSchema } from "../inputs/log/map.js";
import { validate } from "../inputs/schema/validate.js";
import { parseDocument } from "../inputs/syntax/documents.js";
import { entriesOf, has, inside, type Path, refuseAt } from "../inputs/syntax/source.js";
import { quote } from "../inputs/wording.js";
import { FORMAT_VERSIONS } from "../scenario/case.js";
import { policySchema } from "../scenario/schema.js";
import { defectPatternSchema } from "./evidence/counter.js";
import { evidenceSchema } from "./evidence/index.js";
import { inputFields, routerFields, text } from "./fields.js";
import { citationSchema, sourceSchema } from "./sources.js";

const evidenceList = z.array(evidenceSchema).default([]);

const controlSchema = z.strictObject({
  ...routerFields,
  recording: text.optional(),
  map: mapSchema.optional(),
  policy: policySchema.optional(),
});

/** It has no place for a verdict. */
const claimSchema = z.strictObject({
  id: z.string().regex(/^[A-Za-z0-9][\w.-]*$/, "an id has only letters, digits, dots, hyphens and underscores"),
  source: text.optional(),
  cites: z.array(citationSchema).default([]),
  claim: text,
  evidence: evidenceList,
  exceptions: evidenceList,
  context: evidenceList,
  control: controlSchema.optional(),
  untestable: text.optional(),
  conditions: z.array(text).default([]),
  notes: z.array(text).default([]),
  retarget: z.boolean().default(true),
});

const shape = z.strictObject({
  format_version: z.literal(FORMAT_VERSIONS),
  title: text,
  scope: text.optional(),
  sources: z.array(sourceSchema).default([]),
  paraphrased: z.boolean().default(false),
  ...routerFields,
  ...inputFields,
  claims: z.array(claimSchema).min(1),
});

export type Ledger = z.infer<typeof shape>;
export type Claim = z.infer<typeof claimSchema>;

const ledgerSchema = shape.superRefine((ledger, context) => {
  for (const [path, message] of mistakesIn(ledger)) context.addIssue({ code: "custom", path: [...path], message });
});

const ROLES = ["evidence", "exceptions", "context"] as const;

export function loadLedger(path: string): Loaded<Ledger> {
  const file = readText(path);
  const source = parseDocument(file);
  if (inside(source, "claims").value === null)
    refuseAt(source, ["claims"], "this ledger has no claim yet. Write one here, with its evidence.");
  const claims = entriesOf(inside(source, "claims"));
  const evidence = claims.flatMap((claim) => ROLES.flatMap((role) => entriesOf(inside(claim, role))));
  const contracts = [source, ...claims.map((claim) => inside(claim, "control")), ...evidence].flatMap((holder) => {
    const written = inside(holder, "contract");
    if (written.value === undefined) return [];
    const contract = written.value === null ? undefined : contractAt(written, (name) => beside(path, name));
    Object.assign(holder.value as object, { contract });
    return contract ?? [];
  });
  const ledger = validate(source, ledgerSchema);
  // What evidence may name depends on the contracts' rules.
  const names = z.object({
    invariant: z.enum(invariantIds(contracts)),
    defects: z.array(defectPatternSchema(contracts)),
  });
  const namesSchema = names.partial().optional();
  for (const item of evidence) validate(item, namesSchema);
  const read = {
    value: ledger,
    inputs: [file.hash, ...contracts.flatMap((contract) => contract.file ?? [])],
    warnings: [],
  };
  return joined(ledger, [read]);
}

function beside(ledger: string, path: string): string {
  return isAbsolute(path) ? path : join(dirname(ledger), path);
}

const SUBJECTS = ["target", "exec", "app", "recording"];
const ONE_SUBJECT = "give only one of target, exec, app and recording";

function subjectsIn(part: object): number {
  return SUBJECTS.filter((key) => has(part, key)).length;
}

function* mistakesIn(ledger: Ledger): Generator<[Path, string]> {
  if (subjectsIn(ledger) > 1) {
    const [first, second = ""] = SUBJECTS.filter((key) => has(ledger, key));
    yield [[second], `give ${first} or ${second}, not both`];
  }
  const sources = ledger.sources.map(({ id }) => id);
  for (const [index, id] of sources.entries()) {
    if (sources.indexOf(id) < index) yield [["sources", index, "id"], `two sources have the id ${quote(id)}`];
  }
  const ids = new Set<string>();
  for (const [index, claim] of ledger.claims.entries()) {
    if (ids.has(claim.id)) yield [["claims", index, "id"], `two claims have the id ${quote(claim.id)}`];
    ids.add(claim.id);
    const mistakes = [...mistakesInCitations(claim, sources), ...mistakesInClaim(claim, subjectsIn(ledger) > 0)];
    for (const [path, message] of mistakes) yield [["claims", index, ...path], message];
  }
}

function* mistakesInCitations({ source, cites }: Claim, sources: string[]): Generator<[Path, string]> {
  if (source === undefined && cites.length === 0) yield [[], "say where the claim was made, under cites or source"];
  if (source !== undefined && cites.length > 0) yield [["source"], "give cites or source, not both"];
  for (const [index, { source: id }] of cites.entries()) {
    if (sources.includes(id)) continue;
    yield [
      ["cites", index, "source"],
      `no source has the id ${quote(id)}. Under sources there is ${sources.join(", ") || "none"}`,
    ];
  }
}

function* mistakesInClaim(claim: Claim, ledgerHasRouter: boolean): Generator<[Path, string]> {
  const { evidence, exceptions, control, untestable } = claim;
  if (untestable === undefined && evidence.length === 0)
    yield [[], "give evidence, or say under untestable why there is none"];
  if (
    untestable !== undefined &&
    (evidence.length > 0 || exceptions.length > 0 || claim.conditions.length > 0 || control)
  ) {
    yield [
      ["untestable"],
      "an untestable claim has no evidence, exceptions, conditions or control. Show figures beside it as context",
    ];
  }
  if (control && subjectsIn(control) !== 1) yield [["control"], "give one of target, exec and recording"];
  if (control && evidence.length > 0 && evidence.every((item) => "coverage" in item))
    yield [["control"], "coverage runs no router, so it takes no control"];
  if (control?.policy && control.recording) yield [["control", "policy"], "a recording cannot be given other settings"];
  for (const role of ROLES) {
    for (const [index, item] of claim[role].entries()) {
      const named = subjectsIn(item);
      if (named > 1) yield [[role, index], ONE_SUBJECT];
      if (named === 0 && !ledgerHasRouter && !has(item, "coverage"))
        yield [[role, index], "name a target or exec, here or at the top of the ledger"];
      if (["against", "against_exec", "against_rev"].filter((key) => has(item, key)).length > 1)
        yield [[role, index], "give only one of against, against_exec and against_rev"];
      if (role === "exceptions" && !item.shows) yield [[role, index], "say under shows what the exception is"];
      if (has(item, "recording") && has(item, "runs"))
        yield [[role, index], "runs is for generated scenarios, not a recording"];
      if (has(item, "where") && !has(item, "recording")) yield [[role, index], "where is for a recording"];
    }
  }
}
