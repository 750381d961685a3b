import { parseContract } from "../features/index.js";
import type { EvidenceResult } from "../result/audit.js";
import { defaultContract } from "../targets/open.js";
import { filesOfRouter } from "./audited.js";
import { type Evidence, prepare } from "./evidence/index.js";
import { NO_FLEET } from "./fields.js";
import type { Claim, Ledger } from "./ledger.js";
import type { LedgerPaths } from "./paths.js";
import { type AuditState, keepInputs, stopIfInterrupted } from "./state.js";
import { type Subject, subjectKindOf, subjectName } from "./subject.js";
import type { Tested } from "./verdict.js";

export interface ClaimContext {
  ledger: Ledger;
  paths: LedgerPaths;
  state: AuditState;
  /** The auditor's own router, which takes the place of every subject. */
  own?: Required<Pick<Subject, "spec" | "contract">>;
}

/** One piece of a claim's evidence, and what it is to run on. */
export interface Piece {
  evidence: Evidence;
  subject: Subject;
  role: EvidenceResult["role"];
  /** The verdict rests on it. */
  decides: boolean;
}

export interface TestedPiece extends Piece, Tested {
  result: EvidenceResult;
  /** The arguments of another routecheck command that runs the same thing, in more detail. */
  closerLook?: string[];
}

/** A claim's evidence in the order of the report, which is the order that `--evidence` counts in. */
export function piecesOf(claim: Claim, context: ClaimContext): Piece[] {
  const { own } = context;
  const inRole = (role: Piece["role"], list: Evidence[]): Piece[] =>
    list.map((evidence) => ({
      evidence,
      subject: writtenSubject(evidence, context),
      role,
      decides: role !== "context",
    }));
  const support = inRole("support", claim.evidence);
  // Where anything real is offered, it alone decides, and the models only illustrate.
  const isReal = ({ subject }: Piece): boolean => subjectKindOf(subject) === "real";
  const pieces = [
    ...support.map((piece) => ({ ...piece, decides: isReal(piece) || !support.some(isReal) })),
    ...inRole("exception", claim.exceptions),
    ...inRole("context", claim.context),
  ];
  if (!own) return pieces;
  // Illustrations and context are about the ledger's subject, and say nothing of another router.
  return pieces
    .filter(({ decides }) => decides)
    .map((piece) => ({ ...piece, subject: { ...piece.subject, ...own, audited: true, thorough: true } }));
}

export async function testPieces(pieces: Piece[], state: AuditState): Promise<TestedPiece[]> {
  const tested: TestedPiece[] = [];
  for (const piece of pieces) tested.push(await testPiece(piece, state));
  return tested;
}

export async function testPiece(piece: Piece, state: AuditState): Promise<TestedPiece> {
  stopIfInterrupted(state);
  const { evidence, subject, role } = piece;
  const { kind, what, closerLook, run } = prepare(evidence, subject, state);
  const measurement = await run();
  keepInputs(filesOfRouter(subject.spec, state), state);
  const { shows } = evidence;
  const ran = `${what}, on ${subjectName(subject)}`;
  const judged = measurement.outcome !== "not-judged";
  const subjectKind = subjectKindOf(subject);
  const result = {
    // A summary may show nothing but the kind, and must not pass a model off as the real thing.
    kind: subjectKind === "real" ? kind : `${kind} on a model`,
    role,
    description: shows === undefined ? ran : `${shows} (${ran})`,
    observed: judged ? measurement.observed : `not judged: ${measurement.observed}`,
    holds: measurement.outcome === "holds",
    ...(!judged && { not_judged: true as const }),
    ...(measurement.found && { found: measurement.found }),
  };
  return { ...piece, ...measurement, subjectKind, shows, result, closerLook };
}

/** What the ledger runs this evidence on: the subject that it names, or else the ledger's router. */
function writtenSubject(evidence: Evidence, { ledger, paths }: ClaimContext): Subject {
  const named: Pick<Subject, "recording" | "where"> &
    Pick<Ledger, "target" | "exec" | "app" | "allow_host" | "contract" | "fleet" | "policy" | "map"> = evidence;
  const { fleet = ledger.fleet, policy = ledger.policy, map = ledger.map } = named;
  const inputs = {
    fleet: fleet === undefined || fleet === NO_FLEET ? undefined : [fleet].flat().map(paths.locate),
    policy: policy && paths.locate(policy),
    map,
    inherits: { fleet: !named.fleet || fleet === NO_FLEET, policy: !named.policy, map: !named.map },
  };
  if (named.recording !== undefined || "coverage" in evidence) {
    return {
      ...inputs,
      recording: named.recording && paths.recording(named.recording),
      where: named.where,
      contract: named.contract ?? ledger.contract ?? parseContract("basic"),
    };
  }
  const audited = paths.router(named) === undefined;
  const spec = paths.router(audited ? ledger : named);
  const contract =
    named.contract ?? (audited ? ledger.contract : undefined) ?? parseContract(spec ? defaultContract(spec) : "basic");
  return { ...inputs, spec, contract, audited };
}
