import { type Contract, refuseHandoffs } from "../contract/contract.js";
import { parseContract } from "../features/index.js";
import { VERSION } from "../package.js";
import type { ComparisonResult } from "../result/comparison.js";
import { gapInWords } from "../result/gaps.js";
import { isBuiltIn } from "../routers/built-in.js";
import { FORMAT_VERSION } from "../scenario/case.js";
import { defaultContract, targetName } from "../targets/open.js";
import type { TargetSpec } from "../targets/target.js";
import type { Baseline } from "./baseline.js";
import { caveatsOf, describeTasks } from "./caveats.js";
import { heldAgainst } from "./curves.js";
import { type Gate, holdAgainst, otherInputs } from "./gate.js";
import { hashesOf, loadSetup, type SetupPaths } from "./inputs.js";
import { type ComparedRouter, DEFAULT_ROUTERS } from "./rows.js";
import { type RouterScores, type ScoringOptions, scoreRouter } from "./score-router.js";

/** With nothing given: the auction and `cambrian`, on the embedded tasks and the reference rosters. */
interface CompareOptions extends SetupPaths, Partial<ScoringOptions> {
  routers?: TargetSpec[];
  /** What the outside routers promise. Under `auction`, they get an auction's rows. */
  contract?: Contract;
  gate?: Gate;
}

export interface Comparison {
  result: ComparisonResult;
  /** This run, as it would be frozen. */
  baseline: Baseline;
}

/** Scores routers on gold-labelled tasks. It writes no file. */
export async function compare(options: CompareOptions = {}): Promise<Comparison> {
  const { routers = DEFAULT_ROUTERS.map((target) => ({ target })), seed = 1, gate } = options;
  refuseHandoffs(options.contract, "`compare`");
  const compared = comparedRouters(routers, options.contract);
  const { value: setup, inputs, warnings } = loadSetup(options, options.contract);
  const hashes = hashesOf(setup);
  const mismatch = gate && otherInputs(gate, hashes);

  const scored: RouterScores[] = [];
  for (const router of compared) scored.push(await scoreRouter(router, setup, { ...options, seed }));
  const scores = scored.flatMap((one) => one.scores);
  const failures = scored.reduce((total, one) => total + one.failures, 0);
  const auction = scores.find(({ router }) => compared.some(({ name, auction }) => auction && name === router));
  const rows = scored.flatMap((one) => one.rows);
  const baseline: Baseline = { format_version: FORMAT_VERSION, kind: "baseline", hashes, scores: rows };
  const allScored = scored.every((one) => one.scores.length > 0);
  const verdict = mismatch ?? (gate && allScored ? holdAgainst(gate, baseline, setup.tasks) : undefined);

  const gaps = [...scored.flatMap((one) => one.gaps), ...(verdict?.gaps ?? [])];
  const unplayable = new Map<string, number>();
  for (const why of scored.flatMap((one) => one.unplayable)) unplayable.set(why, (unplayable.get(why) ?? 0) + 1);
  // The last note on a router that failed says how.
  const reasons = [
    ...scored.flatMap((own) => (own.failures > 0 ? own.notes.slice(-1) : [])),
    ...(verdict?.reasons ?? []),
    ...gaps.map(gapInWords),
  ];
  const result: ComparisonResult = {
    format_version: FORMAT_VERSION,
    version: VERSION,
    kind: "comparison",
    seed,
    inputs: [...inputs, ...(options.contract?.file ? [options.contract.file] : []), ...(gate?.inputs ?? [])],
    tasks: describeTasks(setup),
    scores,
    curves: scored.flatMap(({ curves }) => curves).map((curve) => (auction ? heldAgainst(curve, auction) : curve)),
    ...(verdict && { baseline: verdict.baseline }),
    ...(failures > 0 && { failures }),
    ...(unplayable.size > 0 && { unplayable: Object.fromEntries(unplayable) }),
    ...(gaps.length > 0 && { gaps }),
    ...(reasons.length > 0 && { reasons }),
    caveats: [
      ...new Set([
        ...reasons,
        ...caveatsOf(setup, compared, scores),
        ...warnings,
        ...scored.flatMap(({ notes }) => notes),
        ...(verdict?.notes ?? []),
      ]),
    ],
  };
  return { result, baseline };
}

/** A router that is named twice runs once. */
function comparedRouters(routers: TargetSpec[], promised: Contract | undefined): ComparedRouter[] {
  const compared = routers.map((spec) => {
    const outside = "exec" in spec || !isBuiltIn(spec.target);
    const { bids } = (outside && promised) || parseContract(defaultContract(spec));
    return { name: targetName(spec), spec, contract: promised, auction: bids === true };
  });
  return [...new Map(compared.map((router) => [router.name, router])).values()];
}
