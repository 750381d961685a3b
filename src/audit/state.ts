import { type OutageLimit, outageLimit } from "../engine/1-find/outage-limit.js";
import { type Ask, type Client, Stopped, withClient } from "../engine/client.js";
import { type Examination, examine } from "../engine/examine.js";
import { keepingToFleet } from "../engine/given-fleet.js";
import type { Loaded } from "../inputs/loaded.js";
import type { Variant } from "../judge/experiments.js";
import type { Agent, PolicyInput, Scenario } from "../scenario/types.js";
import { DEFAULT_TIMEOUT_MS, targetName } from "../targets/open.js";
import type { TargetSpec } from "../targets/target.js";
import type { LedgerPaths } from "./paths.js";
import type { Subject } from "./subject.js";

/** What all the evidence of one audit shares. */
export interface AuditState extends LedgerPaths {
  timeout: number;
  signal?: AbortSignal;
  /** Every file that was read, and every warning. */
  loaded: Loaded<unknown>[];
  /** By target, so that one which keeps failing is not waited for again by each claim. */
  health: Map<string, { outageLimit: OutageLimit; gaveUp?: string }>;
}

export function newAuditState(given: LedgerPaths & { signal?: AbortSignal; timeout?: number }): AuditState {
  return { ...given, timeout: given.timeout ?? DEFAULT_TIMEOUT_MS, loaded: [], health: new Map() };
}

export function keepInputs<T>(loaded: Loaded<T>, state: AuditState): T {
  state.loaded.push({ ...loaded, value: undefined });
  return loaded.value;
}

export function stopIfInterrupted({ signal }: AuditState): void {
  if (signal?.aborted) throw new Stopped();
}

interface Questions {
  scenarios: Iterable<Scenario> | AsyncIterable<Scenario>;
  /** The only fleet that the router may be sent, where the evidence gives one. */
  fleet?: Agent[];
  /** Chooses the scenarios by asking the router, in place of `scenarios`. */
  explore?(ask: Ask): Promise<{ scenarios: Scenario[]; ask: Ask }>;
  variantsOf?(scenario: Scenario): Variant[];
  onAnswer(examination: Examination): void;
}

/** Puts scenarios to a fresh copy of a router. It returns why it gave up on the router, if it did. */
export async function askRouter(
  subject: Subject & { spec: TargetSpec },
  { scenarios: given, fleet, explore, variantsOf, onAnswer }: Questions,
  state: AuditState,
): Promise<string | undefined> {
  const { spec, contract } = subject;
  const health = state.health.get(targetName(spec)) ?? { outageLimit: outageLimit(state.timeout) };
  state.health.set(targetName(spec), health);
  if (health.gaveUp) return health.gaveUp;

  await withClient({ ...state, spec, contract }, async (client) => {
    const direct = askOf(client, subject, fleet);
    const { scenarios, ask } = (await explore?.(direct)) ?? { scenarios: given, ask: direct };
    const waiting: Scenario[] = [];
    // It grows only while answers come, as each request in flight to a hung router costs a timeout.
    let width = 1;
    const flush = async (): Promise<void> => {
      const batch = waiting.splice(0).map((scenario) => examine(scenario, ask, contract, variantsOf?.(scenario)));
      width = Math.min(width * 2, client.target.window);
      for (const examination of await Promise.all(batch)) {
        onAnswer(examination);
        health.gaveUp ??= health.outageLimit(examination.counterexamples);
        if (!examination.judgement.decisions) width = 1;
      }
    };
    for await (const scenario of scenarios) {
      if (waiting.push(scenario) >= width) await flush();
      if (health.gaveUp) break;
    }
    await flush();
    keepInputs({ value: undefined, inputs: [], warnings: [...client.target.warnings] }, state);
  });
  return health.gaveUp;
}

/** How a router is asked for this subject: on the given fleet alone, and with a control's settings. */
export function askOf(client: Client, { settings }: Subject, fleet: Agent[] | undefined): Ask {
  const { ask } = keepingToFleet(client, fleet);
  return settings ? (scenario, delivery) => ask(withSettings(scenario, settings), delivery) : ask;
}

export function withSettings(scenario: Scenario, settings: PolicyInput): Scenario {
  const weights = { ...scenario.policy.weights, ...settings.weights };
  return { ...scenario, policy: { ...scenario.policy, ...settings, weights } };
}
