import { Unevaluable } from "../contract/expression.js";
import { hasFleet } from "../scenario/fleet.js";
import { rememberedFor } from "../scenario/remembered.js";
import type { Scenario } from "../scenario/types.js";
import { repaired } from "../scenario/validity.js";
import { complexityOf, isSimpler } from "./complexity.js";
import type { Edit, Pass } from "./edit.js";
import { isPermitted } from "./hooks.js";
import { roundsFor, type Scope } from "./passes.js";

export interface ShrinkOptions extends Scope {
  /** Guesses to try before the passes. */
  hints?: Edit[];
  /** Asked before each candidate. Once it says yes, the best so far is returned. */
  shouldStop?: () => boolean;
}

/** The simplest scenario that the passes reach while it still fails. No candidate is tried twice. */
export async function shrink(
  start: Scenario,
  stillFails: (candidate: Scenario, edit: Edit) => Promise<boolean>,
  options: ShrinkOptions,
): Promise<Scenario> {
  let best = start;
  const isWorthTrying = sieve(options);

  async function apply(pass: Pass): Promise<void> {
    for (const edit of pass(() => editable(best, options))) {
      if (options.shouldStop?.()) return;
      const candidate = edited(best, edit, options);
      if (isWorthTrying(candidate, best) && (await unlessUnevaluable(stillFails(candidate, edit)))) best = candidate;
    }
  }

  await apply(() => options.hints ?? []);
  const rounds = roundsFor(options);
  for (let round = 0; round < rounds.length; ) {
    const before = best;
    for (const pass of rounds[round] ?? []) await apply(pass);
    round = best === before ? round + 1 : 0;
  }
  return best;
}

/** Skips a candidate on which a rule of the contract cannot be evaluated. We made it, so it must not end the user's run. */
export function unlessUnevaluable<T>(trial: Promise<T>): Promise<T | undefined> {
  return trial.catch((error) => {
    if (error instanceof Unevaluable) return undefined;
    throw error;
  });
}

/** Every scenario that is one edit simpler, boldest first: the form in which fast-check takes a shrinker. */
export function* simplerScenarios(scenario: Scenario, scope: Scope): Generator<Scenario> {
  const isWorthTrying = sieve(scope);
  for (const pass of roundsFor(scope).flat()) {
    for (const edit of pass(() => editable(scenario, scope))) {
      const candidate = edited(scenario, edit, scope);
      if (isWorthTrying(candidate, scenario)) yield candidate;
    }
  }
}

/** What the passes are shown. A fixed fleet is hidden, or they would propose an edit for each of its fields in vain. */
function editable(scenario: Scenario, { fixedFleet }: Scope): Scenario {
  return fixedFleet ? { ...scenario, agents: [] } : scenario;
}

function edited(scenario: Scenario, edit: Edit, { fixedFleet }: Scope): Scenario {
  const candidate = edit(scenario);
  return repaired(fixedFleet && candidate !== scenario ? { ...candidate, agents: scenario.agents } : candidate);
}

/** Above this many agents, candidates are not remembered: that would cost more than asking about one twice. */
const LARGE = 500;

/** Tells whether a candidate is simpler than the best so far, and new. */
function sieve({ suite, fixedFleet, fixedPolicy }: Scope): (candidate: Scenario, best: Scenario) => boolean {
  const rate = rememberedFor((scenario: Scenario) => complexityOf(scenario, suite));
  const tried = new Set<string>();
  return (candidate, best) => {
    if (candidate === best || !isPermitted(suite, candidate, best)) return false;
    if (fixedFleet && !hasFleet(candidate, best.agents)) return false;
    if (fixedPolicy && JSON.stringify(candidate.policy) !== JSON.stringify(best.policy)) return false;
    const isLarge = best.agents.length > LARGE && !best.events;
    const fewer = best.agents.length - candidate.agents.length || best.steps.length - candidate.steps.length;
    if (isLarge && fewer !== 0) return fewer > 0;
    const text = rate(candidate).at(-1) as string;
    if (!isSimpler(rate(candidate), rate(best)) || tried.has(text)) return false;
    if (!isLarge) tried.add(text);
    return true;
  };
}
