import { z } from "zod";
import { comparisonsFor, type Examination, examineRecorded } from "../../engine/examine.js";
import { randomScenarios } from "../../generate/scenario.js";
import { loadFleet } from "../../inputs/fleet.js";
import { openRecording, type RecordedRow } from "../../inputs/recording.js";
import { inContract, invariants } from "../../invariants/catalogue.js";
import { fleetOf } from "../../invariants/expect/fleet.js";
import type { Invariant } from "../../invariants/invariant.js";
import type { Scenario } from "../../scenario/types.js";
import { targetFlags } from "../../targets/open.js";
import { type Desk, interview, noted, stopIfInterrupted } from "../desk.js";
import { evidenceFields, routerFields, selectionFields, text } from "../fields.js";
import { type Finding, outsideContract } from "../finding.js";
import { inWords, selected } from "../pattern.js";
import type { Subject } from "../subject.js";
import type { Kind } from "./kind.js";
import { featureLacking } from "./promised.js";
import { defectPatternSchema, scoresheet } from "./scoresheet.js";

/** The seed that `check` starts from, so that its command meets the same scenarios. */
export const SEED = 1;
const RUNS = 1000;

export const invariantSchema = z.strictObject({
  invariant: z.enum(invariants.map(({ id }) => id)),
  recording: text.optional(),
  ...routerFields,
  ...evidenceFields,
  ...selectionFields,
  defects: z.array(defectPatternSchema).min(1).optional(),
  runs: z.number().int().min(1).optional(),
  fleet: text.optional(),
  expect: z.enum(["holds", "fails"]).optional(),
});

type Evidence = z.infer<typeof invariantSchema>;

/** An invariant, on what a recording holds or on what a router answers. */
export const invariantTrial: Kind<Evidence> = (evidence, subject, desk) => {
  const { recording, spec, thorough } = subject;
  const sources = [recording && `the scenarios of ${recording}`, (!recording || thorough) && "generated scenarios"];
  const { only, except, defects } = evidence;
  const limits = [
    defects && `counting ${defects.join(", ")}`,
    only !== undefined && `only where ${inWords(only)}`,
    except !== undefined && `except where ${inWords(except)}`,
  ].filter(Boolean);
  const claim = `${evidence.invariant} ${evidence.expect ?? "holds"}${limits.length > 0 ? ` (${limits.join("; ")})` : ""}`;
  return {
    kind: spec ? "invariant" : "recording",
    what: spec ? `${claim}, with ${sources.filter(Boolean).join(" and ")}` : claim,
    command: commandOf(evidence, subject, desk),
    run: () => run(evidence, subject, desk),
  };
};

function commandOf({ runs = RUNS, fleet }: Evidence, { recording, spec, contract }: Subject, desk: Desk): string[] {
  if (!spec) return ["check", "--recording", recording as string, "--contract", contract.name];
  const own = fleet ? ["--fleet", desk.locate(fleet)] : [];
  return ["check", ...targetFlags(spec), "--contract", contract.name, "--runs", String(runs), ...own];
}

async function run(evidence: Evidence, subject: Subject, desk: Desk): Promise<Finding> {
  const { recording, spec, contract } = subject;
  const invariant = invariants.find(({ id }) => id === evidence.invariant) as Invariant;
  if (!inContract(invariant, contract)) return outsideContract([String(invariant.needs)]);

  const sheet = scoresheet(invariant, evidence);
  if (!spec) {
    for await (const { scenario, decisions } of rowsOf(recording as string, desk)) {
      if (isMeant(scenario, evidence)) sheet.count(examineRecorded(scenario, decisions, contract));
    }
    return sheet.finding();
  }
  const own = comparisonsFor(contract).filter((comparison) => comparison.invariant === invariant);
  const questions = {
    scenarios: scenariosOf(evidence, subject, desk),
    comparisonsOf: (scenario: Scenario) => own.filter(({ variant }) => isMeant(variant.of(scenario), evidence)),
    onAnswer: (examination: Examination) => sheet.count(examination),
  };
  return sheet.finding(await interview({ ...subject, spec }, questions, desk));
}

async function* scenariosOf(
  evidence: Evidence,
  { recording, contract, thorough }: Subject,
  desk: Desk,
): AsyncGenerator<Scenario> {
  if (recording) {
    for await (const { scenario } of rowsOf(recording, desk)) {
      const steps = scenario.steps.filter((step) => !featureLacking(scenario, step, contract));
      if (steps.length > 0 && isMeant({ ...scenario, steps }, evidence)) yield { ...scenario, steps };
    }
    if (!thorough) return;
  }
  const agents = evidence.fleet ? noted(loadFleet([desk.locate(evidence.fleet)]), desk) : undefined;
  const scenarioAt = randomScenarios(contract, SEED, { agents });
  for (let index = 0; index < (evidence.runs ?? RUNS); index++) {
    const scenario = scenarioAt(index);
    if (isMeant(scenario, evidence)) yield scenario;
  }
}

/** Beside a scenario's own fields, a pattern sees `spellings`: the most that its agents have for one tag. */
function isMeant(scenario: Scenario, evidence: Evidence): boolean {
  const spellings = [...fleetOf(scenario).vocabulary.values()].reduce((most, { length }) => Math.max(most, length), 0);
  return selected({ ...scenario, spellings }, evidence);
}

async function* rowsOf(path: string, desk: Desk): AsyncGenerator<RecordedRow> {
  const { rows, hash } = openRecording(path);
  for await (const row of rows) {
    stopIfInterrupted(desk);
    yield row;
  }
  noted({ value: undefined, inputs: [hash()], warnings: [] }, desk);
}
