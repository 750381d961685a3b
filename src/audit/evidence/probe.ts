import { z } from "zod";
import { argumentOf } from "../../contract/contract.js";
import { fieldsToRead } from "../../inputs/declared/fields.js";
import { loadFleet } from "../../inputs/fleet.js";
import { loadScenario } from "../../inputs/scenario.js";
import { readAnswer } from "../../judge/well-formed.js";
import { type Observation, workersOf } from "../../live/observation.js";
import { isEmbedded, runLive } from "../../live/run.js";
import type { Scenario } from "../../scenario/types.js";
import { targetFlags } from "../../targets/open.js";
import { evidenceFields, expectation, routerFields, text } from "../fields.js";
import { compared, type Measurement, notJudged, outage } from "../measurement.js";
import { keepInputs, withSettings } from "../state.js";
import type { Prepare } from "./prepared.js";

const COUNTS = ["boots", "wasted_boots", "messages", "messages_before_work", "refusals"] as const;

export const probeSchema = z.strictObject({
  probe: text,
  fleet: text.optional(),
  ...routerFields,
  ...evidenceFields,
  expect: expectation(COUNTS),
});

type Evidence = z.infer<typeof probeSchema>;

/** What real agent processes were seen to do, over a whole plan. */
export const prepareProbe: Prepare<Evidence> = (evidence, subject, state) => {
  const { spec, contract, policy } = subject;
  const [file, fleet] = [state.locate(evidence.probe), evidence.fleet && state.locate(evidence.fleet)];
  const own = fleet ? ["--fleet", fleet] : [];
  return {
    kind: "live probe",
    what: `${file} with real processes${fleet ? ` for ${fleet}` : ""}`,
    closerLook: spec && ["probe", file, ...own, ...targetFlags(spec), "--contract", argumentOf(contract)],
    async run() {
      if (!spec) return notJudged("a probe needs a router");
      const agents = fleet ? keepInputs(loadFleet([fleet], fieldsToRead(contract)), state) : undefined;
      const written = keepInputs(loadScenario(file, { agents }, fieldsToRead(contract)), state).scenario;
      const scenario = withSettings({ ...written, agents: agents ?? written.agents }, policy ?? {});
      const seen = await runLive(scenario, { spec, contract, timeout: state.timeout, signal: state.signal });
      const unseen = seen.steps.length > 0 && seen.steps.every(({ boots, messages }) => boots.length + messages === 0);
      if (unseen && !isEmbedded(spec)) return notJudged("the router started no agent by its command");
      return measure(evidence, scenario, seen);
    },
  };
};

function measure({ expect }: Evidence, scenario: Scenario, { answer, steps }: Observation): Measurement {
  const decisions = readAnswer(answer, scenario);
  if (!Array.isArray(decisions)) return outage(`the target ${decisions.seen}`);
  const workers = decisions.map(workersOf);
  const counts: Record<(typeof COUNTS)[number], number> = {
    boots: steps.flatMap(({ boots }) => boots).length,
    wasted_boots: steps.flatMap(({ boots }, at) => boots.filter((id) => !workers[at]?.includes(id))).length,
    messages: steps.reduce((sum, { messages }) => sum + messages, 0),
    messages_before_work: steps.reduce((sum, step) => sum + step.messages_before_work, 0),
    refusals: decisions.filter(({ agent }) => agent === null).length,
  };
  return compared(counts, expect);
}
