import * as z from "zod";
import { ASKS } from "../../engine/2-confirm/confirm.js";
import { type Examination, examineRecorded } from "../../engine/examine.js";
import { readText } from "../../inputs/file.js";
import { readScenario } from "../../inputs/scenario.js";
import { parseDocuments } from "../../inputs/syntax/documents.js";
import { has, valueAt } from "../../inputs/syntax/source.js";
import { quote, refuse } from "../../inputs/wording.js";
import type { Decision } from "../../scenario/decision.js";
import { withDefaults } from "../../scenario/defaults.js";
import { decisionOn, registrations } from "../../scenario/events.js";
import { own } from "../../scenario/records.js";
import type { Agent, Scenario } from "../../scenario/types.js";
import { named } from "../../wording/names.js";
import { evidenceFields, expectation, inputFields, routerFields, text } from "../fields.js";
import { flagsOf, loadGivenScenario, withFiles } from "../given.js";
import { compared, judgedOn, type Measurement, notJudged, outage, outsideContract } from "../measurement.js";
import { Spellings } from "../spelling.js";
import { type AuditState, askRouter, keepInputs } from "../state.js";
import type { Subject } from "../subject.js";
import type { Prepare } from "./prepared.js";
import { featureLacking } from "./promised.js";

const OF_THE_STEP = [
  "agent",
  "refusal",
  "tier",
  "resolved",
  "eligible",
  "ranking",
  "reason",
  "boots",
  "attempts",
  "bids",
  "offers",
] as const;
const OF_THE_PLAN = ["awards", "unassigned", "credits", "solicitations"] as const;

const shared = { ...evidenceFields, step: text.optional(), expect: expectation([...OF_THE_STEP, ...OF_THE_PLAN]) };
export const caseSchema = z.strictObject({ case: text, ...routerFields, ...inputFields, ...shared });
export const rowSchema = z.strictObject({ row: text, recording: text, ...shared });

type Evidence = z.infer<typeof caseSchema> | z.infer<typeof rowSchema>;

interface GivenCase {
  file: string;
  scenario: Scenario;
  /** The fleet that the ledger gave, which the router is never asked to do without. */
  fleet?: Agent[];
  history?: Scenario[];
  recorded?: unknown;
}

/** What a router decides on a case or scenario file. */
export const prepareCase: Prepare<z.infer<typeof caseSchema>> = (evidence, subject, state) => {
  const file = state.locate(evidence.case);
  const { scenario, saved, used } = loadGivenScenario(file, subject, state);
  const isOfOneStep = scenario.steps.length > 1 && has(evidence.expect, ...OF_THE_STEP);
  const step = isOfOneStep ? `step ${named(evidence.step ?? scenario.steps[0]?.id ?? "")} of ` : "";
  return {
    kind: "case",
    what: `${step}the case ${file}${withFiles(used)}`,
    closerLook: subject.spec && ["explain", file, ...flagsOf(used)],
    async run() {
      if (!subject.spec) return notJudged("a case needs a router to answer it");
      const fleet = used.fleet && scenario.agents;
      return decide(evidence, { file, scenario, fleet, history: saved?.preceded_by?.map(withDefaults) }, used, state);
    },
  };
};

/** What was decided in the row of a recording that has this `name`. */
export const prepareRow: Prepare<z.infer<typeof rowSchema>> = (evidence, subject, state) => ({
  kind: subject.spec ? "case" : "recording",
  what: `the row ${evidence.row}${subject.spec ? ` of ${subject.recording}` : ""}`,
  run: () => decide(evidence, namedRow(subject.recording as string, evidence.row, state), subject, state),
});

function namedRow(path: string, name: string, state: AuditState): GivenCase {
  const file = readText(path);
  const [row, twin] = parseDocuments(file).filter(({ value }) => valueAt(value, ["name"]) === name);
  if (!row) refuse(path, undefined, `no row has the name ${quote(name)}.`);
  if (twin) refuse(path, twin.lineOf([]), `two rows have the name ${quote(name)}.`);
  const warnings: string[] = [];
  const { scenario } = keepInputs({ value: readScenario(row, warnings), inputs: [file.hash], warnings }, state);
  return { file: path, scenario, recorded: valueAt(row.value, ["decisions"]) };
}

async function decide(evidence: Evidence, given: GivenCase, subject: Subject, state: AuditState): Promise<Measurement> {
  const { file, scenario, fleet, history = [], recorded } = given;
  const { spec, contract } = subject;
  const index = evidence.step === undefined ? 0 : scenario.steps.findIndex(({ id }) => id === evidence.step);
  if (index < 0) refuse(file, undefined, `there is no step ${quote(String(evidence.step))}, which the ledger names.`);

  const ids = new Spellings(evidence.expect.agent, evidence.expect.eligible, evidence.expect.boots);
  ids.see(registrations(scenario).map(({ id }) => id));
  ids.refuseSlips(file);

  const answers: Examination[] = [];
  if (spec) {
    const lacking = scenario.steps.flatMap((step) => featureLacking(scenario, step, contract) ?? []);
    if (lacking.length > 0) return outsideContract(lacking);
    // A router may pick at random. But a history holds only for the first asking, and an app is slow to run.
    const times = history.length > 0 || contract.handoffs ? 1 : ASKS.chance;
    function* scenarios(): Generator<Scenario> {
      yield* [...history, scenario];
      for (let asked = 1; asked < times && answers.at(-1)?.judgement.decisions; asked++) yield scenario;
    }
    const questions = {
      scenarios: scenarios(),
      fleet,
      onAnswer: (answer: Examination) => answers.push(answer),
    };
    const gaveUp = await askRouter({ ...subject, spec }, questions, state);
    if (gaveUp) return outage(gaveUp);
  } else answers.push(examineRecorded(scenario, recorded, contract));

  const measured = answers.slice(spec ? history.length : 0).map((answer) => measure(evidence, scenario, index, answer));
  const [first] = measured as [Measurement];
  const other = measured.find(({ outcome }) => outcome !== first.outcome);
  if (!other || first.outcome === "not-judged") return first;
  if (other.outcome === "not-judged") return other;
  const again = `the same case got ${first.observed}, and then ${other.observed}`;
  return notJudged(`${again}. If the router may pick any of several agents, expect them with \`among\``);
}

function measure(evidence: Evidence, scenario: Scenario, index: number, answer: Examination): Measurement {
  const { judgement, counterexamples } = answer;
  if (judgement.outside.includes("timeline")) return outsideContract(["timeline"]);
  if (judgement.unplayable) return notJudged(`the adapter could not play the case: ${judgement.unplayable}`);
  const decision = decisionOn(scenario, judgement.decisions, scenario.steps[index]?.id ?? "");
  if (!judgement.decisions || !decision) return outage(counterexamples[0]?.message ?? "there is no step to judge");
  // A step that was served is known to have no refusal, where a missing field tells nothing.
  const served = decision.agent === null ? {} : { refusal: null };
  // Null is a refusal, which a step that still waits or was cancelled did not get.
  const ofTheStep = judgement.decisions.includes(decision) ? { ...decision, ...served } : { agent: "(no decision)" };
  const totals = totalsOf(scenario, judgement.decisions);
  const { unassigned } = evidence.expect;
  const isCounted = typeof unassigned === "number" || has(unassigned, "min", "max");
  const seen = { ...ofTheStep, ...totals, ...(isCounted && { unassigned: totals.unassigned.length }) };
  return judgedOn(1, "case", compared(seen, evidence.expect));
}

function totalsOf(
  scenario: Scenario,
  decisions: Decision[],
): Record<(typeof OF_THE_PLAN)[number], unknown> & { unassigned: string[] } {
  const { agents, steps, events } = scenario;
  const last = new Map(decisions.map((decision, index) => [events ? decision.step : steps[index]?.id, decision]));
  const prices = new Map(agents.map(({ id, prices }) => [id, prices]));
  const awards = steps.map(({ id }) => ({ step: id, agent: last.get(id)?.agent ?? null }));
  const paid = awards.flatMap(({ step, agent }) => (agent === null ? [] : (own(prices.get(agent) ?? {}, step) ?? 0)));
  return {
    awards: paid.length,
    unassigned: awards.filter(({ agent }) => agent === null).map(({ step }) => step),
    credits: paid.reduce((sum, price) => sum + price, 0),
    solicitations: decisions.every(({ offers }) => offers)
      ? decisions.flatMap(({ offers }) => offers).length
      : undefined,
  };
}
