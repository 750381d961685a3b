import type { Ask } from "../client.js";

/** One failing step, to be asked again with a suspected cause and without it. */
interface Experiment {
  failsWith(): Promise<boolean>;
  passesWithout(): Promise<boolean>;
}

/** Chance passes this many rounds out of as many once in 16,000 times, at best. */
const STEADY_ROUNDS = 7;
/** For a failure that comes and goes: how often it must come back while it never does without the cause. */
const RETURNS = 14;
const MOST_PASSES_IN_A_ROW = 12;
const MOST_EXPERIMENTS = 8;

/** For each target, what the experiments on each defect id have shown so far. */
const findings = new WeakMap<Ask, Map<string, { real: Promise<boolean>; experiments: number }>>();

/**
 * A router that picks at random passes now and then whatever is changed, so one cure shows nothing. Once an experiment
 * has borne a cause out, further cures of the same kind are believed at no cost.
 */
export function isRealCure(id: string, experiment: Experiment, ask: Ask): Promise<boolean> {
  const known = findings.get(ask) ?? new Map();
  findings.set(ask, known);
  const { real = Promise.resolve(false), experiments = 0 } = known.get(id) ?? {};
  if (experiments >= MOST_EXPERIMENTS) return real;
  const next = real.then((borneOut: boolean) => borneOut || repeats(experiment));
  known.set(id, { real: next, experiments: experiments + 1 });
  return next;
}

async function repeats({ failsWith, passesWithout }: Experiment): Promise<boolean> {
  let [rounds, returns, passesInARow] = [0, 0, 0];
  while (returns < (returns === rounds ? STEADY_ROUNDS : RETURNS)) {
    if (passesInARow >= MOST_PASSES_IN_A_ROW || !(await passesWithout())) return false;
    rounds++;
    if (await failsWith()) [returns, passesInARow] = [returns + 1, 0];
    else passesInARow++;
  }
  return true;
}
