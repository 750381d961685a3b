import { partOf, type Symptom } from "../../invariants/symptoms.js";
import type { Defect } from "../../result/run.js";
import { bySeverity } from "../../result/severity.js";
import { compact } from "../../scenario/compact.js";
import type { Contract } from "../../scenario/contract.js";
import { withDefaults } from "../../scenario/defaults.js";
import type { Scenario } from "../../scenario/types.js";
import type { Scope } from "../../shrink/passes.js";
import { type Line, unlessInterrupted } from "../line.js";
import { after, hurried, reduce, SHRINK_MS } from "../reduce.js";
import { type Reproduce, reproducer } from "../reproduce.js";
import { defectOf, type Strike } from "../strike.js";
import { type Sighting, type Tally, withCounts } from "../tally.js";
import { asLeak, type Rerun, traceHistory } from "./history.js";

interface Inquiry {
  line: Line;
  contract: Contract;
  scope: Scope;
  /** Lets a failure that needs earlier requests be traced. */
  rerun?: Rerun;
  signal?: AbortSignal;
  onDefect?(done: number, total: number): void;
}

const CONFIRMATIONS = 3;

/** Turns what a run sighted into defects: each confirmed on a fresh target, and shrunk. Worst first. */
export async function investigateAll(tally: Tally, inquiry: Inquiry): Promise<Defect[]> {
  const sightings = [...tally.sightings.values()].sort((a, b) => bySeverity(a.strike, b.strike));
  const found = new Map<string, { defect: Defect; sightings: Sighting[] }>();
  for (const [done, sighting] of sightings.entries()) {
    inquiry.onDefect?.(done, sightings.length);
    const knownLeak = found.get(asLeak(sighting.strike).id)?.defect;
    const investigated = inquiry.signal?.aborted
      ? undefined
      : await unlessInterrupted(investigate(sighting, inquiry, knownLeak));
    const defect = investigated ?? defectOf(sighting.strike, "unconfirmed");
    found.set(defect.id, { defect, sightings: [...(found.get(defect.id)?.sightings ?? []), sighting] });
  }
  return [...found.values()].map(({ defect, sightings: pooled }) => withCounts(defect, pooled, tally)).sort(bySeverity);
}

async function investigate({ strike, index }: Sighting, inquiry: Inquiry, knownLeak?: Defect): Promise<Defect> {
  const { line, contract, rerun } = inquiry;
  const { target } = line;
  const callsBefore = line.calls;
  const finish = (best: Strike, recurs: Defect["recurs"]): Defect => ({
    ...defectOf(best, recurs),
    original: compact(strike.scenario),
    calls: line.calls - callsBefore,
  });
  if (await isGone(strike, line)) return finish(strike, "unconfirmed");

  // In the run, its log held other requests' lines too. What it says when asked alone is what shrinking must keep.
  await target.restart();
  const alone = await reproducer({ ...strike, seen: "", log: [] }, line.ask, contract)(strike.scenario);
  if (!alone) {
    // One leak shows as many symptoms. Once it is traced, the rest are counted with it.
    if (knownLeak?.recurs === "after-history") return knownLeak;
    const traced = rerun && target.restartable ? await traceHistory(strike, index, rerun, inquiry) : undefined;
    if (!traced) return finish(strike, "flaky");
    return { ...finish(asLeak(traced.strike), "after-history"), preceded_by: traced.history.map(compact) };
  }

  const reproduce = reproducer(alone, line.ask, contract);
  const onFreshTarget: Reproduce = async (scenario) => {
    await target.restart();
    return reproduce(scenario);
  };
  const recursAlways = async ({ scenario }: Strike): Promise<boolean> => {
    if (!(await onFreshTarget(scenario))) return false;
    // Each repeat of a hang would cost a whole timeout.
    for (let left = strike.symptom === "timeout" ? 0 : CONFIRMATIONS - 1; left > 0; left--) {
      if (!(await reproduce(scenario)) && !(await onFreshTarget(scenario))) return false;
    }
    return true;
  };
  const limits = () => ({ ...inquiry.scope, shouldStop: after(SHRINK_MS) });
  const sure = target.restartable ? "always" : "unconfirmed";
  const quick = await hurried(strike, line, () => reduce(strike, reproduce, limits()));
  if (inquiry.signal?.aborted) return finish(quick, "unconfirmed");
  if (await recursAlways(quick)) return finish(quick, sure);
  if (!(await recursAlways(strike))) return finish(strike, "flaky");
  // Earlier candidates, or the shorter timeout, misled the shrinker. Go again, giving each a fresh target.
  const careful = await reduce(strike, onFreshTarget, limits());
  return (await recursAlways(careful)) ? finish(careful, sure) : finish(strike, "flaky");
}

/** A server that has died fails on every scenario, so shrinking would lose the one that killed it. */
async function isGone({ symptom }: Strike, { target, ask }: Line): Promise<boolean> {
  if (target.restartable || symptom === "error" || partOf(symptom as Symptom) !== "answer") return false;
  const trivial: Scenario = withDefaults({ agents: [{ id: "a" }], steps: [{}] });
  return "outage" in (await ask(trivial));
}
