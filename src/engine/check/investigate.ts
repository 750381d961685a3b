import type { Defect } from "../../result/run.js";
import { bySeverity } from "../../result/severity.js";
import { compact } from "../../scenario/compact.js";
import type { Contract } from "../../scenario/contract.js";
import { withDefaults } from "../../scenario/defaults.js";
import type { Scenario } from "../../scenario/types.js";
import type { Scope } from "../../shrink/passes.js";
import { isSilence, type Line, unlessInterrupted } from "../line.js";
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
  const suspects = [...inquiry.line.unanswered];
  const gone = sightings.length > 0 && (await unlessInterrupted(isGone(inquiry.line)));
  for (const [done, sighting] of sightings.entries()) {
    inquiry.onDefect?.(done, sightings.length);
    const knownLeak = found.get(asLeak(sighting.strike).id)?.defect;
    const defect = gone
      ? lastSeen(sighting.strike, suspects)
      : ((await unlessInterrupted(investigate(sighting, inquiry, knownLeak))) ??
        defectOf(sighting.strike, "unconfirmed"));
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

  // Anything "cures" a failure that comes and goes, so the cause that was found for it is no evidence.
  const flaky = (): Defect => finish({ ...strike, ...strike.noticed }, "flaky");

  // In the run, its log held other requests' lines too. What it says when asked alone is what shrinking must keep.
  await target.restart();
  const alone = await reproducer({ ...strike, seen: "", log: [] }, line.ask, contract)(strike.scenario);
  if (!alone) {
    // One leak shows as many symptoms. Once it is traced, the rest are counted with it.
    if (knownLeak?.recurs === "after-history") return knownLeak;
    const traced = rerun && target.restartable ? await traceHistory(strike, index, rerun, inquiry) : undefined;
    if (!traced) return flaky();
    return { ...finish(asLeak(traced.strike), "after-history"), preceded_by: traced.history.map(compact) };
  }

  const reproduce = reproducer(alone, line.ask, contract);
  const onFreshTarget: Reproduce = async (scenario) => {
    await target.restart();
    return reproduce(scenario);
  };
  /** The strike as a fresh target shows it, if it shows it every time. */
  const confirmed = async ({ scenario }: Strike): Promise<Strike | undefined> => {
    const fresh = await onFreshTarget(scenario);
    // Each repeat of a hang would cost a whole timeout.
    for (let left = fresh && strike.symptom !== "timeout" ? CONFIRMATIONS - 1 : 0; left > 0; left--) {
      if (!(await reproduce(scenario)) && !(await onFreshTarget(scenario))) return undefined;
    }
    return fresh;
  };
  const limits = () => ({ ...inquiry.scope, shouldStop: after(SHRINK_MS) });
  const sure = target.restartable ? "always" : "unconfirmed";
  const quick = await hurried(strike, line, () => reduce(strike, reproduce, limits()));
  if (inquiry.signal?.aborted) return finish(quick, "unconfirmed");
  const first = await confirmed(quick);
  if (first) return finish(first, sure);
  if (!(await confirmed(strike))) return flaky();
  // Earlier candidates, or the shorter timeout, misled the shrinker. Go again, giving each a fresh target.
  const second = await confirmed(await reduce(strike, onFreshTarget, limits()));
  return second ? finish(second, sure) : flaky();
}

/** A server that has died fails on every scenario, so nothing can be confirmed or shrunk on it. */
async function isGone({ target, ask }: Line): Promise<boolean> {
  return !target.restartable && isSilence(await ask(withDefaults({ agents: [{ id: "a" }], steps: [{}] })));
}

/** Which request killed the server is not known, so the case holds all that might have. */
function lastSeen(strike: Strike, suspects: Scenario[]): Defect {
  const others = suspects.filter((scenario) => scenario !== strike.scenario);
  const defect = defectOf(strike, "unconfirmed");
  if (others.length === 0 || !["crash", "timeout"].includes(strike.symptom)) return defect;
  const message = `${strike.message} It never answered again. The cause is this request or one of the earlier ones listed, which were in flight with it.`;
  return { ...defect, message, preceded_by: others.map(compact) };
}
