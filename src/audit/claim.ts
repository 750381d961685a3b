import type { ClaimResult } from "../result/audit.js";
import type { Claim } from "./ledger.js";
import { type ClaimContext, type Piece, piecesOf, testPieces } from "./pieces.js";
import { citationsText } from "./sources.js";
import { type Subject, subjectName } from "./subject.js";
import { verdictOf } from "./verdict.js";

type Control = NonNullable<ClaimResult["control"]>;

/**
 * Runs one claim's evidence and its control. `command` writes the audit's own command with more arguments.
 * `routerFailed`: a router crashed, hung or erred. `untested`: there is no verdict because the evidence showed too little.
 * `narrow`: what was seen by the evidence that only just held.
 */
export async function testClaim(
  claim: Claim,
  context: ClaimContext,
  command: (args: string[]) => string,
): Promise<{ result: ClaimResult; routerFailed: boolean; untested: boolean; narrow: string[] }> {
  const { id, source, cites, untestable } = claim;
  // What was read is about the ledger's subject, and says nothing of another router.
  const { conditions, notes } = context.own ? { conditions: [], notes: [] } : claim;
  const tested = await testPieces(piecesOf(claim, context), context.state);
  const exceptions = tested.filter(({ role }) => role === "exception");
  const deciding = tested.filter(isDecidingSupport);
  const conclusion =
    untestable === undefined
      ? verdictOf(deciding, exceptions, conditions)
      : { verdict: "not testable here" as const, remark: untestable };
  const isJudged = conclusion.verdict !== "not testable here";
  const control = isJudged ? await controlOf(claim, conclusion.verdict === "refuted", context) : undefined;
  return {
    result: {
      id,
      source: source ?? citationsText(cites, context.ledger.sources),
      ...(cites.length > 0 && { cites }),
      claim: claim.claim,
      ...conclusion,
      evidence: tested.map(({ result }, at) => ({
        ...result,
        command: command(["--claim", id, "--evidence", String(at + 1)]),
      })),
      ...(isJudged && { judged: deciding.flatMap(({ amount }) => amount ?? []) }),
      ...(conditions.length > 0 && { conditions }),
      notes,
      ...(control && { control }),
      ...(tested.length > 0 && { command: command(["--claim", id]) }),
    },
    narrow: deciding.filter(({ narrow }) => narrow).map(({ observed }) => observed),
    routerFailed: tested.some(({ decides, outage }) => decides && outage),
    untested:
      !isJudged && tested.some(({ decides, outcome, outside }) => decides && outcome === "not-judged" && !outside),
  };
}

function isDecidingSupport({ role, decides }: Piece): boolean {
  return role === "support" && decides;
}

/** The claim's own evidence on another subject, where it must come out the other way. */
async function controlOf(claim: Claim, refuted: boolean, context: ClaimContext): Promise<Control | undefined> {
  const { control } = claim;
  if (!control) return undefined;
  const { paths, own, state } = context;
  const written = piecesOf(claim, { ...context, own: undefined }).filter(isDecidingSupport);
  const toControl = (subject: Subject): Subject => ({
    ...subject,
    recording: control.recording === undefined ? subject.recording : paths.recording(control.recording),
    map: control.map ?? subject.map,
    spec: paths.router(control),
    contract: control.contract ?? subject.contract,
    settings: control.policy,
    audited: true,
  });
  const run = async (pieces: Piece[]): Promise<Control> => {
    const { verdict } = verdictOf(
      await testPieces(
        pieces.map((piece) => ({ ...piece, subject: { ...piece.subject, isControl: true } })),
        state,
      ),
    );
    const names = new Set(pieces.map(({ subject }) => subjectName(subject)));
    const flipped = verdict !== "not testable here" && (verdict === "refuted") !== refuted;
    return { description: `on ${[...names].join(" and ")}`, verdict, flipped };
  };
  const result = await run(written.map((piece) => ({ ...piece, subject: toControl(piece.subject) })));
  // The auditor's router may be on the control's side, and then the ledger's own subject is its control.
  const shown = own && !result.flipped ? await run(written) : result;
  // A control is there to show that evidence can fail, and evidence that did fail needs none.
  return refuted && !shown.flipped ? undefined : shown;
}
