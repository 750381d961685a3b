import * as z from "zod";
import { readAnswer } from "../../judge/well-formed.js";
import { watchConnections } from "../../live/connections.js";
import { type Observation, workersOf } from "../../live/observation.js";
import { isEmbedded, type LiveOptions, runLive } from "../../live/run.js";
import type { Scenario } from "../../scenario/types.js";
import { counted } from "../../wording/numbers.js";
import { evidenceFields, inputFields, routerFields, text } from "../fields.js";
import { flagsOf, loadGivenScenario, withFiles } from "../given.js";
import { allOf, compared, judgedOn, type Measurement, notJudged, outage } from "../measurement.js";
import { type Pattern, patternSchema } from "../pattern.js";
import { withSettings } from "../state.js";
import type { Prepare } from "./prepared.js";
import { measureSelection, selectionSchema } from "./selection.js";

const pattern = patternSchema.optional();
const expectSchema = z.strictObject({
  boots: pattern,
  wasted_boots: pattern,
  messages: pattern,
  messages_before_work: pattern,
  refusals: pattern,
  connections: pattern,
  selection_ms: selectionSchema.optional(),
});

export const probeSchema = z.strictObject({
  probe: text,
  ...routerFields,
  ...inputFields,
  ...evidenceFields,
  expect: expectSchema.refine(
    (expect) => Object.keys(expect).length > 0,
    `expect at least one of ${Object.keys(expectSchema.shape).join(", ")}`,
  ),
});

/** What a router and its real agent processes were seen to do, over a whole plan. */
export const prepareProbe: Prepare<z.infer<typeof probeSchema>> = (evidence, subject, state) => {
  const { spec, contract, settings } = subject;
  const file = state.locate(evidence.probe);
  const { scenario: given, used } = loadGivenScenario(file, subject, state);
  return {
    kind: "live probe",
    what: `${file} with real processes${withFiles(used)}`,
    closerLook: spec && ["probe", file, ...flagsOf(used)],
    async run() {
      if (!spec) return notJudged("a probe needs a router");
      if (given.events) return notJudged("a probe runs a plan, and this is a timeline");
      if (given.agents.length === 0) return notJudged("there is no agent to choose. Give the evidence a `fleet`");
      const agents = given.agents.map(({ command: _, ...agent }) => agent);
      const scenario = withSettings({ ...given, agents }, settings ?? {});
      const { timeout, signal } = state;
      const options = { spec, contract, timeout, signal, keepsFleet: used.fleet !== undefined };
      const { connections, selection_ms, ...counts } = evidence.expect;
      const parts: Measurement[] = [];
      if (Object.keys(counts).length > 0)
        parts.push(measureCounts(counts, scenario, await runLive(scenario, options), isEmbedded(spec)));
      if (connections !== undefined) parts.push(await measureConnections(connections, scenario, options));
      if (selection_ms) parts.push(await measureSelection(selection_ms, scenario, options));
      return judgedOn(scenario.steps.length, "step", allOf(parts));
    },
  };
};

function measureCounts(
  expect: Record<string, Pattern | undefined>,
  scenario: Scenario,
  seen: Observation,
  embedded: boolean,
): Measurement {
  const { answer, steps, stray = [] } = seen;
  const decisions = readAnswer(answer, scenario);
  if (!Array.isArray(decisions)) return outage(`the target ${decisions.seen}`);
  const workers = decisions.map(workersOf);
  const counts = {
    boots: steps.flatMap(({ boots }) => boots).length + stray.length,
    wasted_boots:
      steps.flatMap(({ boots }, at) => boots.filter((id) => !workers[at]?.includes(id))).length + stray.length,
    messages: steps.reduce((sum, { messages }) => sum + messages, 0),
    messages_before_work: steps.reduce((sum, step) => sum + step.messages_before_work, 0),
    refusals: decisions.filter(({ agent }) => agent === null).length,
  };
  const isAboutAgents = Object.keys(expect).some((name) => name !== "refusals");
  if (isAboutAgents && !embedded && counts.boots + counts.messages === 0)
    return notJudged("the router started no agent by its command");
  return compared(counts, expect);
}

async function measureConnections(expect: Pattern, scenario: Scenario, options: LiveOptions): Promise<Measurement> {
  const watched = await watchConnections(scenario, options);
  if ("unwatched" in watched) return notJudged(watched.unwatched);
  const { answer, choosing, atStart, doubt } = watched;
  const decisions = readAnswer(answer, scenario);
  const measured = compared({ connections: choosing.length }, { connections: expect });
  const to = choosing.length > 0 ? ` (to ${[...new Set(choosing)].slice(0, 5).join(", ")})` : "";
  const before = atStart > 0 ? `, besides ${counted(atStart, "connection")} as it started` : "";
  const observed = `${measured.observed}${to}, while it chose for ${counted(scenario.steps.length, "step")}${before}`;
  // Too many connections stay too many, whatever else went unseen.
  const most = typeof expect === "number" ? expect : (expect as { max?: number } | null)?.max;
  if (choosing.length > (most ?? Infinity)) return { ...measured, observed };
  if (!Array.isArray(decisions)) return outage(`the target ${decisions.seen}`);
  return doubt ? notJudged(`${observed}, but ${doubt}`) : { ...measured, observed };
}
