import { dirname } from "node:path";
import { unlessStopped } from "../engine/client.js";
import { joined, type Loaded } from "../inputs/loaded.js";
import { quote } from "../inputs/wording.js";
import { VERSION } from "../package.js";
import type { AuditResult, ClaimResult } from "../result/audit.js";
import { FORMAT_VERSION } from "../scenario/case.js";
import { UsageError } from "../scenario/usage-error.js";
import { loadFaultsFor } from "../targets/load-faults.js";
import { targetName } from "../targets/open.js";
import { counted } from "../wording/numbers.js";
import { digestsOf, gitStateOf } from "./audited.js";
import { testClaim } from "./claim.js";
import { SEED } from "./evidence/invariant.js";
import { changesOf, type Frozen } from "./frozen.js";
import { type Claim, type Ledger, loadLedger } from "./ledger.js";
import { ledgerPaths, refuseUselessFolder, type Shell } from "./paths.js";
import { type ClaimContext, piecesOf, type TestedPiece, testPiece } from "./pieces.js";
import { newAuditState } from "./state.js";
import { subjectKindOf, subjectName } from "./subject.js";

interface AuditOptions extends Pick<ClaimContext, "own"> {
  ledger: string;
  /** Only this claim. */
  claim?: string;
  recordings?: string;
  frozen?: Loaded<Frozen>;
  /** The verdicts are about to be frozen, so there is nothing to hold them against. */
  freezing?: boolean;
  /** The arguments that run this audit again. */
  rerun: string[];
  shell: Shell;
  /** Writes routecheck's arguments as a whole command. */
  pasteable: Shell;
  /** The folders that routecheck writes to. */
  outputs?: string[];
  timeout?: number;
  signal?: AbortSignal;
  onClaim?(done: number, total: number, id: string): void;
}

const PARAPHRASED = "Each claim is paraphrased, not quoted. For its own wording, see the section that is cited.";

/** Tests each claim of a ledger. It writes no file. */
export async function audit(options: AuditOptions): Promise<AuditResult> {
  const { own, frozen } = options;
  const { loaded, chosen, context } = await begin(options);
  const { ledger } = context;
  const command = (args: string[]): string => options.pasteable([...options.rerun, ...args]);

  // Before any router runs, since one may leave files behind.
  const git = gitStateOf(own ? "." : dirname(options.ledger), options.outputs ?? []);
  const records = digestsOf(ledger.sources.flatMap(({ address }) => (address ? context.paths.locate(address) : [])));
  const claims: ClaimResult[] = [];
  const routerFailed = new Set<string>();
  const untested: string[] = [];
  const margins: string[] = [];
  let partial: string | undefined;
  for (const claim of chosen) {
    options.onClaim?.(claims.length, chosen.length, claim.id);
    const tested = await unlessStopped(testClaim(claim, context, command), (why) => {
      partial = `Stopped after ${claims.length} of ${counted(chosen.length, "claim")}. ${why}`.trim();
    });
    if (!tested) break;
    claims.push(tested.result);
    margins.push(
      ...tested.narrow.map((seen) => `${claim.id} has a narrow margin, so a slower machine may refute it: ${seen}.`),
    );
    if (tested.routerFailed) routerFailed.add(claim.id);
    // Another router need not report all that the ledger's did, and a frozen verdict has been accepted.
    const isAccepted = own || options.freezing || frozen?.value.verdicts[claim.id] === "not testable here";
    if (tested.untested && !isAccepted) untested.push(claim.id);
  }

  const exact = frozen !== undefined && (frozen.value.target === undefined) === (own === undefined);
  const baseline = options.freezing ? claims.filter(({ id }) => routerFailed.has(id)) : claims;
  const { inputs, warnings } = joined(undefined, [loaded, records, frozen, ...context.state.loaded]);
  return {
    format_version: FORMAT_VERSION,
    version: VERSION,
    kind: "audit",
    seed: SEED,
    inputs,
    title: ledger.title,
    scope: scopeOf(ledger, options),
    ...(ledger.sources.length > 0 && { sources: ledger.sources }),
    ...(ledger.paraphrased && { wording: PARAPHRASED }),
    ...(own && { target: targetName(own.spec) }),
    ...(git && { git }),
    claims,
    changes: changesOf(baseline, frozen?.value.verdicts ?? {}, {
      exact,
      whole: !partial && options.claim === undefined,
      routerFailed,
    }),
    ...(untested.length > 0 && { untested }),
    ...(partial && { partial }),
    warnings: [
      ...(partial ? [partial] : []),
      ...(exact || options.freezing
        ? []
        : [
            `No verdicts are frozen for this ${own ? "router" : "ledger"}, so ${own ? "only a claim that is newly refuted" : "any claim that is refuted"} fails the audit. To be told when a verdict changes, run once with --freeze${own ? " --verdicts FILE" : ""}.`,
          ]),
      ...withoutControl(claims),
      ...margins,
      ...claims
        .filter(({ id }) => routerFailed.has(id))
        .map(({ id }) => `${id}: the router crashed, hung or gave a bad answer.`),
      ...untested.map(
        (id) =>
          `Tested too little: ${id} has no verdict. Mend its evidence as its remark says, or accept that with --freeze.`,
      ),
      ...warnings,
    ],
  };
}

function withoutControl(claims: ClaimResult[]): string[] {
  const ids = claims
    .filter(({ verdict, control }) => !control && verdict !== "refuted" && verdict !== "not testable here")
    .map(({ id }) => id);
  const [has, its] = ids.length === 1 ? ["has", "its"] : ["have", "their"];
  const mend = 'Name a router that is known to be wrong, as in `control: { target: "fault:any-tag" }`.';
  return ids.length > 0
    ? [`${ids.join(", ")} ${has} no control, so nothing shows that ${its} evidence can fail. ${mend}`]
    : [];
}

/** Runs only one piece of `options.claim`'s evidence, counted from 1. */
export async function auditPiece(options: AuditOptions, position: number): Promise<TestedPiece> {
  const { chosen, context } = await begin(options);
  const pieces = chosen.flatMap((claim) => piecesOf(claim, context));
  const piece = pieces[position - 1];
  if (piece) return testPiece(piece, context.state);
  throw new UsageError(
    `The claim ${options.claim} has ${counted(pieces.length, "piece")} of evidence, not ${position}.`,
  );
}

async function begin(
  options: AuditOptions,
): Promise<{ loaded: Loaded<Ledger>; chosen: Claim[]; context: ClaimContext }> {
  const loaded = loadLedger(options.ledger);
  const ledger = loaded.value;
  const chosen = chosenClaims(ledger, options);
  await loadFaultsFor({ ...ledger, claims: chosen });
  if (options.recordings !== undefined) refuseUselessFolder(recordingsOf(ledger), options.recordings);
  const paths = ledgerPaths(options.ledger, options.shell, options.recordings);
  const state = newAuditState({ ...paths, timeout: options.timeout, signal: options.signal });
  return { loaded, chosen, context: { ledger, paths, state, own: options.own } };
}

function recordingsOf({ claims }: Ledger): string[] {
  const evidence = claims.flatMap((claim) => [...claim.evidence, ...claim.exceptions, ...claim.context]);
  const parts = evidence.map((item) => ("diff" in item ? item.diff : "coverage" in item ? item.coverage : item));
  return parts.flatMap((part) => (typeof part === "object" && "recording" in part && part.recording) || []);
}

function canRetarget({ retarget, evidence }: Claim): boolean {
  return retarget && evidence.length > 0;
}

function chosenClaims({ claims }: Ledger, { claim: id, own, ledger }: AuditOptions): Claim[] {
  const named = claims.filter((claim) => id === undefined || claim.id === id);
  if (named.length === 0) {
    throw new UsageError(
      `${ledger} has no claim ${quote(String(id))}. Its claims: ${claims.map((claim) => claim.id).join(", ")}.`,
    );
  }
  const chosen = own ? named.filter(canRetarget) : named;
  if (chosen.length > 0) return chosen;
  const others = claims.filter(canRetarget).map((claim) => claim.id);
  throw new UsageError(
    others.length > 0
      ? `The claim ${id} cannot be put to another router. These can: ${others.join(", ")}.`
      : `No claim of ${ledger} can be put to another router.`,
  );
}

function scopeOf({ scope, claims }: Ledger, { own }: AuditOptions): string {
  if (!own) return scope ?? "Each verdict holds for what its evidence ran on.";
  const subject = { ...own, audited: true };
  const skipped = own.contract.skip.join(", ");
  const left = claims.filter((claim) => !canRetarget(claim)).length;
  return [
    `These verdicts are about ${subjectName(subject)} alone, under the contract ${own.contract.name}${skipped && `, which skips ${skipped}`}.`,
    ...(subjectKindOf(subject) === "real"
      ? []
      : ["It is a model: it can break a claim or illustrate one, and vouches for no other code."]),
    ...(left > 0 ? [`Left out: ${counted(left, "claim")} that cannot be put to another router.`] : []),
  ].join(" ");
}
