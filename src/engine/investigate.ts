import type { Contract } from "../contract/contract.js";
import type { Defect } from "../result/run.js";
import { bySeverity } from "../result/severity.js";
import { compact } from "../scenario/compact.js";
import { withDefaults } from "../scenario/defaults.js";
import type { Scenario } from "../scenario/types.js";
import type { Scope } from "../shrink/passes.js";
import { frequencyOf, persistent, triesFor, unfailing, varies } from "./2-confirm/confirm.js";
import { asLeak, type Rerun, traceHistory } from "./2-confirm/history.js";
import { type Reproduce, reproducer } from "./2-confirm/reproduce.js";
import { after, hurried, reduce, SHRINK_MS } from "./3-shrink/reduce.js";
import { type Client, isSilence, unlessStopped } from "./client.js";
import { type Counterexample, defectOf } from "./counterexample.js";
import { withEvidence } from "./problems/evidence.js";
import { withOptionsForItsCase } from "./problems/options.js";
import { type FirstSeen, type Tally, withCounts } from "./tally.js";

interface Inquiry {
  client: Client;
  contract: Contract;
  scope: Scope;
  /** Lets a failure that needs earlier requests be traced. */
  rerun?: Rerun;
  signal?: AbortSignal;
  /** The run ended early. If it was for hanging, it has kept its owner waiting long enough. */
  gaveUp?: boolean;
  onDefect?(done: number, total: number): void;
}

const CONFIRMATIONS = 3;
const CONFIRMATIONS_IF_RANDOM = 30;
const MOST_TRIES_TO_SHRINK = 30;
const ASKS_BEFORE_A_SEARCH = 12;
const SHRINK_HANG_MS = 5000;

/** Turns what a run found into defects: each confirmed on a fresh target, and shrunk. Worst first. */
export async function investigateAll(tally: Tally, inquiry: Inquiry): Promise<Defect[]> {
  const firstSeen = [...tally.firstSeen.values()].sort((a, b) => bySeverity(a.counterexample, b.counterexample));
  const found = new Map<string, { defect: Defect; firstSeen: FirstSeen[] }>();
  const suspects = [...inquiry.client.unanswered];
  const gone = firstSeen.length > 0 && (await unlessStopped(isGone(inquiry.client)));
  for (const [done, first] of firstSeen.entries()) {
    inquiry.onDefect?.(done, firstSeen.length);
    const knownLeak = found.get(asLeak(first.counterexample).id)?.defect;
    const defect = gone
      ? lastSeen(first.counterexample, suspects)
      : ((await unlessStopped(investigate(first, inquiry, knownLeak))) ??
        defectOf(first.counterexample, "unconfirmed"));
    const known = found.get(defect.id);
    const best = known && defect.recurs === "flaky" && !defect.frequency ? known.defect : defect;
    found.set(defect.id, { defect: best, firstSeen: [...(known?.firstSeen ?? []), first] });
  }
  const { client, contract, scope } = inquiry;
  // A target that has died, or keeps hanging, is not worth another question.
  const canBeAsked =
    !gone && !firstSeen.some(({ counterexample }) => inquiry.gaveUp && counterexample.symptom === "timeout");
  const defects: Defect[] = [];
  for (const { defect, firstSeen: pooled } of found.values()) {
    const whole = withCounts(canBeAsked ? await withEvidence(defect, client, contract, scope) : defect, pooled, tally);
    defects.push(withOptionsForItsCase(whole, contract));
  }
  return defects.sort(bySeverity);
}

async function investigate(
  { counterexample, index }: FirstSeen,
  inquiry: Inquiry,
  knownLeak?: Defect,
): Promise<Defect> {
  const { client, contract, rerun } = inquiry;
  const { target } = client;
  const callsBefore = client.calls;
  const finish = (best: Counterexample, recurs: Defect["recurs"]): Defect => ({
    ...defectOf(best, recurs),
    original: compact(counterexample.scenario),
    calls: client.calls - callsBefore,
  });

  // Anything "cures" a failure that comes and goes, so the cause that was found for it is no evidence.
  const flaky = (): Defect => finish({ ...counterexample, ...counterexample.noticed }, "flaky");

  // In the run, its log held other requests' lines too. What it says when asked alone is what shrinking must keep.
  await target.restart();
  const pressed = inquiry.gaveUp && counterexample.symptom === "timeout";
  const limits = () => ({ ...inquiry.scope, shouldStop: after(pressed ? SHRINK_HANG_MS : SHRINK_MS) });
  const sure = target.restartable ? "always" : "unconfirmed";
  const afresh =
    (reproduce: Reproduce): Reproduce =>
    async (scenario) => {
      await target.restart();
      return reproduce(scenario);
    };
  /** For a failure that a fresh target shows only now and then, each candidate is asked several times. */
  const byChance = async (start: Counterexample): Promise<Defect> => {
    const again = reproducer(start, client.ask, contract);
    const tries = triesFor(await frequencyOf(start.scenario, again));
    const smallest = await reduce(start, persistent(again, Math.min(tries, MOST_TRIES_TO_SHRINK)), limits());
    const fresh = await persistent(afresh(again), tries)(smallest.scenario);
    if (!fresh) return flaky();
    const frequency = await frequencyOf(fresh.scenario, again);
    return frequency ? { ...finish(fresh, "flaky"), frequency } : finish(fresh, sure);
  };
  // Each repeat of a hang would cost a whole timeout.
  const hangs = counterexample.symptom === "timeout";

  const anyOutage = reproducer({ ...counterexample, seen: "", log: [] }, client.ask, contract);
  const askAlone = (): ReturnType<Reproduce> => anyOutage(counterexample.scenario);
  const alone = await (pressed ? hurried(counterexample, client, askAlone) : askAlone());
  if (!alone) {
    // One leak shows as many symptoms. Once it is traced, the rest are counted with it.
    if (knownLeak?.recurs === "after-history") return knownLeak;
    // Restarts are slow, so they are spent on a target that is seen to answer at random.
    const random = !hangs && (await varies(counterexample.scenario, client.ask, ASKS_BEFORE_A_SEARCH));
    const sometimes = random && (await persistent(afresh(anyOutage))(counterexample.scenario));
    if (sometimes) return byChance(sometimes);
    const traced = rerun && target.restartable ? await traceHistory(counterexample, index, rerun, inquiry) : undefined;
    if (!traced) return flaky();
    return { ...finish(asLeak(traced.counterexample), "after-history"), preceded_by: traced.history.map(compact) };
  }

  const reproduce = reproducer(alone, client.ask, contract);
  const onFreshTarget = afresh(reproduce);
  const random = alone.decisions !== undefined && (await varies(alone.scenario, client.ask));
  const confirmations = hangs ? 1 : random ? CONFIRMATIONS_IF_RANDOM : CONFIRMATIONS;
  /** The counterexample as a fresh target shows it, if it shows it every time. */
  const confirmed = async ({ scenario }: Counterexample): Promise<Counterexample | undefined> => {
    const fresh = await onFreshTarget(scenario);
    for (let left = fresh ? confirmations - 1 : 0; left > 0; left--) {
      if (!(await reproduce(scenario)) && !(await onFreshTarget(scenario))) return undefined;
    }
    return fresh;
  };
  const quick = await hurried(counterexample, client, () => reduce(counterexample, reproduce, limits()));
  if (inquiry.signal?.aborted || client.tooBusy) return finish(quick, "unconfirmed");
  const fresh = await confirmed(quick);
  if (fresh) return finish(fresh, sure);
  if (!(await confirmed(counterexample))) return hangs ? flaky() : byChance(alone);
  // The shrinker was misled: by a scenario that the router answers at random, so ask about each several times; or by
  // earlier candidates or the shorter timeout, so give each a fresh target.
  const strayed = quick.decisions !== undefined && (await varies(quick.scenario, client.ask, ASKS_BEFORE_A_SEARCH));
  const careful = strayed ? unfailing(reproduce) : onFreshTarget;
  const second = await confirmed(await reduce(counterexample, careful, limits()));
  if (second) return finish(second, sure);
  return hangs ? flaky() : byChance(alone);
}

/** A server that has died fails on every scenario, so nothing can be confirmed or shrunk on it. */
async function isGone({ target, ask }: Client): Promise<boolean> {
  return !target.restartable && isSilence(await ask(withDefaults({ agents: [{ id: "a" }], steps: [{}] })));
}

/** Which request killed the server is not known, so the case holds all that might have. */
function lastSeen(counterexample: Counterexample, suspects: Scenario[]): Defect {
  const others = suspects.filter((scenario) => scenario !== counterexample.scenario);
  const defect = defectOf(counterexample, "unconfirmed");
  if (others.length === 0 || !["crash", "timeout"].includes(counterexample.symptom)) return defect;
  const message = `${counterexample.message} It never answered again. The cause is this request or one of the earlier ones listed, which were in flight with it.`;
  return { ...defect, message, preceded_by: others.map(compact) };
}
