import type { Contract } from "../../contract/types.js";
import { suiteOf } from "../../features/index.js";
import type { Cause } from "../../judge/experiments.js";
import { defectId, type Failure } from "../../judge/failure.js";
import { judge } from "../../judge/judge.js";
import type { StepView } from "../../judge/view.js";
import { eventsOf, withAfter } from "../../scenario/events.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Scenario } from "../../scenario/types.js";
import { isPermitted } from "../../shrink/hooks.js";
import type { Ask } from "../client.js";
import { isRealCure } from "./real-cure.js";

/** Symptoms that say what is wrong by themselves. Only a cause that can lie behind any symptom is still tried for them. */
const SELF_EVIDENT = ["unroutable-winner", "unroutable-counted", "pin-ignored", "wrong-refusal"];

/**
 * The causes to try for a failure, in the suite's order. If its own invariant is a cause too, only earlier ones are
 * tried.
 */
function suspectsFor({ symptom, part, invariant }: Failure, { suite }: StepView): Cause[] {
  if (!suite.symptoms.isShared(symptom)) return [];
  const possible = suite.causes.filter(
    (cause) => cause.parts.includes(part) && (cause.behindAnything || !SELF_EVIDENT.includes(symptom)),
  );
  const own = possible.findIndex((cause) => cause.invariant === invariant);
  return own < 0 ? possible : possible.slice(0, own);
}

/** A failing step, asked again in a changed scenario. `after` is absent if it could not be judged there. */
type Retry = (scenario: Scenario) => Promise<{ after?: StepView; cured: boolean }>;

/**
 * Seeks a failure's cause, by taking suspects away one after another until the step is routed correctly. For example, a
 * wrong refusal that goes once every tag is spelt alike is moved to the invariant about spelling.
 */
export async function attribute(failure: Failure, ask: Ask): Promise<Failure> {
  const { view, symptom, situation } = failure;
  if (!view) return failure;
  if (view.scenario.events) return attributeAlone(failure, view, ask);

  const retry: Retry = async (scenario) => {
    if (!isPermitted(suiteOf(view.contract), scenario, view.scenario)) return { cured: false };
    const { views, failures } = judge(scenario, await ask(scenario), view.suite);
    const after = views[view.index];
    const remains = failures.some((other) => other.view === after && ["gate", failure.part].includes(other.part));
    return { after, cured: after !== undefined && !remains };
  };

  let current = view;
  for (const cause of suspectsFor(failure, view)) {
    const [before, altered] = [current, cause.remove(current, symptom)];
    if (!altered) continue;
    const { after, cured, guilty } = await tryWithout(cause, before, altered, retry);
    if (!after) continue;
    const experiment = {
      async failsWith(): Promise<boolean> {
        const again = await retry(before.scenario);
        // A cause may be blamed just for changing the winner. Then the winner must not change when nothing else does.
        return !again.cured && (cured || again.after?.decision.agent === before.decision.agent);
      },
      passesWithout: async () => (await tryWithout(cause, before, altered, retry)).guilty,
    };
    if (guilty && (await isRealCure(defectId({ invariant: cause.invariant, symptom, situation }), experiment, ask))) {
      return { ...failure, invariant: cause.invariant, finding: cause.finding, noticedBy: failure.invariant };
    }
    if (!cured) current = after;
  }
  return failure;
}

/** In a timeline, any change may alter every later decision. So the step is asked alone, and a cause is sought only there. */
async function attributeAlone(failure: Failure, view: StepView, ask: Ask): Promise<Failure> {
  if (suspectsFor(failure, view).length === 0) return failure;
  const { scenario, state, step, suite } = view;
  const alone = { agents: [...state.fleet.byId.values()], steps: [withAfter(step, [])], policy: scenario.policy };
  const askAlone = askingAlone(ask)(suite.contract);
  const again = judge(alone, await askAlone(alone), suite).failures.find(({ symptom }) => symptom === failure.symptom);
  const { invariant, finding, noticedBy } = again ? await attribute(again, askAlone) : failure;
  return noticedBy ? { ...failure, invariant, finding, noticedBy: failure.invariant } : failure;
}

/** Sends a one-step scenario to a target that expects timelines. A step that is left waiting counts as refused. */
const askingAlone = rememberedFor((ask: Ask) =>
  rememberedFor(
    (contract: Contract): Ask =>
      async (scenario) => {
        const patience = suiteOf(contract).waiting?.patience;
        const wait = patience ? [{ type: "wait" as const, ms: patience + 1 }] : [];
        const answer = await ask({ ...scenario, events: [...eventsOf(scenario), ...wait] });
        if (!("decisions" in answer && Array.isArray(answer.decisions))) return answer;
        return { decisions: [{ agent: null, ...answer.decisions[0], event: undefined }] };
      },
  ),
);

async function tryWithout(
  cause: Cause,
  before: StepView,
  altered: Scenario,
  retry: Retry,
): Promise<Awaited<ReturnType<Retry>> & { guilty: boolean }> {
  const { after, cured } = await retry(altered);
  if (!after || (cured && cause.passingClears)) return { cured, guilty: false };
  if (!cured) return { after, cured, guilty: cause.implicated?.(before, after) === true };
  const second = cause.recheck?.(before, after);
  return { after, cured, guilty: !second || (await retry(second)).cured };
}

/** A recording cannot be asked again, so there a cause is named only if the decision itself shows it. */
export function attributeRecorded(failure: Failure): Failure {
  const { view, symptom } = failure;
  const culprit = view && suspectsFor(failure, view).find((cause) => cause.evident?.(view, symptom));
  return culprit ? { ...failure, invariant: culprit.invariant } : failure;
}
