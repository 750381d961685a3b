import type { Contract } from "../../contract/contract.js";
import { reproducer } from "../../engine/2-confirm/reproduce.js";
import { withClient } from "../../engine/client.js";
import { type Counterexample, defectOf } from "../../engine/counterexample.js";
import { examine, examineRecorded } from "../../engine/examine.js";
import { investigate } from "../../engine/investigate.js";
import { flagsFor } from "../../engine/result.js";
import { suiteOf } from "../../features/index.js";
import type { Found } from "../../result/audit.js";
import { compact } from "../../scenario/compact.js";
import type { Scenario } from "../../scenario/types.js";
import { scopeFor } from "../../shrink/passes.js";
import type { TargetSpec } from "../../targets/target.js";
import type { Given } from "../given.js";
import { type AuditState, askOf } from "../state.js";
import type { Subject } from "../subject.js";

interface Origin {
  subject: Subject & { spec: TargetSpec };
  given: Given;
  /** What the router was asked, ending with the scenario that failed. */
  asked: Scenario[];
  /** Whether the claim speaks of a scenario. A case that it does not speak of would refute nothing. */
  isInScope(scenario: Scenario): boolean;
}

/** Confirms and shrinks a router's failure, as `check` does. */
export function shrunkCase(counterexample: Counterexample, origin: Origin, state: AuditState): Promise<Found> {
  const { subject, given, asked, isInScope } = origin;
  const { spec, contract } = subject;
  return withClient({ ...state, spec, contract }, async (opened) => {
    const client = { ...opened, ask: askOf(opened, subject, given.agents) };
    const named = await investigate([{ counterexample, index: asked.length - 1, steps: 1 }], {
      clients: [client],
      budget: client.budget,
      contract,
      scope: scopeFor(suiteOf(contract), given),
      reproducer(sought) {
        const reproduce = reproducer(sought, client.ask, contract);
        return async (scenario) => (isInScope(scenario) ? reproduce(scenario) : undefined);
      },
      examineAt: (index, ask) => examine(asked[index] ?? counterexample.scenario, ask, contract),
    });
    return {
      defects: named.map(({ defect }) => ({ ...defect, contract: contract.written })),
      target_flags: flagsFor(spec, state),
    };
  });
}

const MOST_RIVALS = 100;

/** A recorded router cannot be asked again, so its decision is kept, and only the steps and agents around it are cut. */
export function recordedCase(whole: Counterexample, contract: Contract): Found {
  const { scenario, decisions = [] } = whole;
  const at = scenario.steps.findIndex(({ id }) => id === whole.step);
  const [step, decision] = [scenario.steps[at], decisions[at]];
  let smallest: Counterexample | undefined;
  if (step && decision && !scenario.events) {
    const rivals = scenario.agents.slice(0, MOST_RIVALS).map(({ id }) => id);
    const fleets = [null, ...rivals].map((rival) =>
      scenario.agents.filter(({ id }) => [decision.agent, step.preferred_agent, rival].includes(id)),
    );
    for (const agents of [...fleets, scenario.agents]) {
      const { counterexamples } = examineRecorded({ ...scenario, agents, steps: [step] }, [decision], contract);
      smallest = counterexamples.find(({ id }) => id === whole.id);
      if (smallest) break;
    }
  }
  const defect = { ...defectOf(smallest ?? whole, "unconfirmed"), original: compact(scenario) };
  return { defects: [{ ...defect, contract: contract.written }], target_flags: [] };
}
