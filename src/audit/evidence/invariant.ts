import * as z from "zod";
import type { Contract } from "../../contract/contract.js";
import type { Ask } from "../../engine/client.js";
import type { Examination } from "../../engine/examine.js";
import { type Explored, explore } from "../../engine/explore/explore.js";
import { DEFAULT_HANDOFF_RUNS } from "../../engine/extent.js";
import { gapsIn } from "../../engine/promises.js";
import { count, emptyTally } from "../../engine/tally.js";
import { parseContract, suiteOf } from "../../features/index.js";
import { randomScenarios } from "../../generate/scenario.js";
import { fleetOf } from "../../judge/fleet.js";
import type { Invariant } from "../../judge/invariant.js";
import { inContract } from "../../judge/invariant.js";
import { explorationGaps } from "../../result/exploration-gaps.js";
import { isOwnApp } from "../../scenario/handoffs/scenario.js";
import { rememberedFor } from "../../scenario/remembered.js";
import type { Scenario } from "../../scenario/types.js";
import type { TargetSpec } from "../../targets/target.js";
import { counted } from "../../wording/numbers.js";
import { evidenceFields, inputFields, routerFields, selectionFields, text } from "../fields.js";
import { type Given, loadGiven, withFiles } from "../given.js";
import { type Measurement, notJudged, outsideContract } from "../measurement.js";
import { inWords, selected } from "../pattern.js";
import { Spellings } from "../spelling.js";
import { type AuditState, askRouter } from "../state.js";
import type { Subject } from "../subject.js";
import { invariantCounter } from "./counter.js";
import type { Prepare } from "./prepared.js";
import { featureLacking } from "./promised.js";
import { reachOf } from "./reach.js";
import { filterNote, openRecorded, whatIsLost } from "./recorded.js";
import { recordedCase, shrunkCase } from "./shrunk-case.js";

/** The seed that `check` starts from. */
export const SEED = 1;
const RUNS = 1000;
const MOST_KEPT = 1000;

export const invariantSchema = z.strictObject({
  invariant: text,
  recording: text.optional(),
  where: text.optional(),
  ...routerFields,
  ...evidenceFields,
  ...selectionFields,
  defects: z.array(text).min(1).optional(),
  runs: z.number().int().min(1).optional(),
  ...inputFields,
  expect: z.enum(["holds", "fails"]).optional(),
});

type Evidence = z.infer<typeof invariantSchema>;

/** An invariant, on what a recording holds or on what a router answers. */
export const prepareInvariant: Prepare<Evidence> = (evidence, subject, state) => {
  const { recording, spec, thorough } = subject;
  const sources = [recording && `the scenarios of ${recording}`, (!recording || thorough) && "generated scenarios"];
  const { only, except, defects } = evidence;
  const limits = [
    defects && `counting ${defects.join(", ")}`,
    only !== undefined && `only where ${inWords(only)}`,
    except !== undefined && `except where ${inWords(except)}`,
  ].filter(Boolean);
  const claim = `whether ${evidence.invariant} ${evidence.expect ?? "holds"}${limits.length > 0 ? ` (${limits.join("; ")})` : ""}`;
  return {
    kind: spec ? "invariant" : "recording",
    what: spec
      ? `${claim}, with ${sources.filter(Boolean).join(" and ")}${recording ? "" : withFiles(subject)}`
      : claim,
    run: () => run(evidence, { ...subject, contract: contractFor(evidence, subject.contract) }, state),
  };
};

/** To claim that a router is repeatable is to promise it, and that promise changes nothing about who may get a step. */
function contractFor({ invariant }: Evidence, contract: Contract): Contract {
  const { written } = contract;
  if (invariant !== "repeatable" || contract.repeatable) return contract;
  const promised =
    typeof written === "string"
      ? `${written},repeatable`
      : { ...written, extends: `${written.extends ?? "basic"},repeatable` };
  return parseContract(promised);
}

async function run(evidence: Evidence, subject: Subject, state: AuditState): Promise<Measurement> {
  const { spec, contract } = subject;
  const invariant = suiteOf(contract).catalogue.find(({ id }) => id === evidence.invariant);
  if (!invariant || contract.skip.includes(invariant.id)) return outsideContract([evidence.invariant]);
  if (!inContract(invariant, contract)) return outsideContract([String(invariant.needs)]);

  const measured = spec
    ? await onRouter(invariant, evidence, { ...subject, spec }, state)
    : await onRecording(invariant, evidence, subject, state);
  return evidence.expect === "fails" ? measured : { ...measured, reach: reachOf(invariant, contract) };
}

async function onRecording(
  invariant: Invariant,
  evidence: Evidence,
  subject: Subject,
  state: AuditState,
): Promise<Measurement> {
  const counter = invariantCounter(invariant, evidence, true);
  const { rows, needs, summary } = await openRecorded(subject, state);
  const spellings = new Spellings(evidence.only, evidence.except);
  for await (const row of rows) {
    spellings.see(row.scenario);
    const judged = isSelected(row.scenario, evidence) && row.judged();
    if (judged) counter.count(judged);
  }
  spellings.refuseSlips(subject.recording as string);
  if (needs.has(invariant.id)) return notJudged(`${invariant.id} needs ${needs.get(invariant.id)}`);
  const measured = counter.measurement();
  const { log, runs } = summary();
  const [lost, unknown] = [whatIsLost({ log, runs }, invariant.id), log.unjudged?.unknown_agent_rows ?? 0];
  const foundNothing = ["not-judged", evidence.expect ?? "holds"].includes(measured.outcome);
  if (lost && foundNothing) return notJudged(`${measured.observed}, but ${lost}`);
  const aside = unknown > 0 ? ` (not judged: ${counted(unknown, "row")} whose agent the fleet lacks)` : "";
  const first = measured.outcome === "fails" && counter.first();
  return {
    ...measured,
    observed: measured.observed + aside + filterNote(log.filter?.left_out),
    ...(first && { found: recordedCase(first, subject.contract) }),
  };
}

async function onRouter(
  invariant: Invariant,
  evidence: Evidence,
  subject: Subject & { spec: TargetSpec },
  state: AuditState,
): Promise<Measurement> {
  const { contract, recording, thorough, isControl } = subject;
  const counter = invariantCounter(invariant, evidence, false);
  const own = suiteOf(contract).variants.filter((variant) => variant.invariant === invariant.id);
  const tally = emptyTally();
  const given = !recording || thorough ? loadGiven(subject, state) : {};
  // The scenarios up to the first failure, one of which may have left the router in the state that it failed in.
  const asked: Scenario[] = [];
  let sent = 0;
  const app = given.agents && isOwnApp({ agents: given.agents }) ? given.agents : undefined;
  let explored: Explored | undefined;
  const questions = {
    ...(app && {
      async explore(ask: Ask) {
        explored = await explore(ask, { fleet: app, contract, runs: evidence.runs ?? DEFAULT_HANDOFF_RUNS });
        return { ...explored, scenarios: explored.scenarios.filter((scenario) => isSelected(scenario, evidence)) };
      },
    }),
    scenarios: scenariosOf(evidence, subject, given, state),
    fleet: given.agents,
    variantsOf(scenario: Scenario) {
      const index = sent++;
      return own.filter((variant) => (variant.isDue?.(index) ?? true) && isSelected(variant.of(scenario), evidence));
    },
    onAnswer(examination: Examination) {
      if (!counter.first() && asked.push(examination.judgement.scenario) > MOST_KEPT) asked.shift();
      counter.count(examination);
      count(tally, { ...examination, counterexamples: [] }, tally.runs);
    },
  };
  const measured = counter.measurement(await askRouter(subject, questions, state));
  const first = counter.first();
  if (first && measured.outcome === "fails" && !isControl) {
    const isInScope = (scenario: Scenario): boolean => isSelected(scenario, evidence);
    const found = await shrunkCase(first, { subject, given, asked, isInScope }, state);
    const message = found.defects[0]?.message ?? first.message;
    return {
      ...measured,
      observed: measured.observed.replace(`The first: ${first.message}`, () => `The smallest case: ${message}`),
      found,
    };
  }
  const orGenerated =
    given.agents && !app ? " To use generated fleets in place of the given one, give this evidence `fleet: none`." : "";
  if (measured.outcome === "not-judged" && !measured.outage && orGenerated)
    return notJudged(`${measured.observed.replace(/\.$/, "")}.${orGenerated}`);
  if (measured.outcome !== (evidence.expect ?? "holds")) return measured;
  // Nothing was found, which shows something only if the run would have been a pass for `check`.
  const hasOwnInputs = (given.agents ?? given.policy ?? recording ?? evidence.only ?? evidence.except) !== undefined;
  const [gap] = [
    ...explorationGaps({ exploration: explored?.exploration, unplayable: tally.unplayable }),
    ...gapsIn(tally, contract, { hasOwnInputs, about: invariant.id }),
  ];
  return gap ? notJudged(`${measured.observed}, but ${gap.cause}. ${gap.mend}${orGenerated}`) : measured;
}

async function* scenariosOf(
  evidence: Evidence,
  subject: Subject,
  given: Given,
  state: AuditState,
): AsyncGenerator<Scenario> {
  const { recording, contract, thorough } = subject;
  if (recording) {
    for await (const { scenario } of (await openRecorded(subject, state)).rows) {
      const steps = scenario.steps.filter((step) => !featureLacking(scenario, step, contract));
      if (steps.length > 0 && isSelected({ ...scenario, steps }, evidence)) yield { ...scenario, steps };
    }
    if (!thorough) return;
  }
  const scenarioAt = randomScenarios(suiteOf(contract), SEED, given);
  for (let index = 0; index < (evidence.runs ?? (contract.handoffs ? DEFAULT_HANDOFF_RUNS : RUNS)); index++) {
    const scenario = scenarioAt(index);
    if (isSelected(scenario, evidence)) yield scenario;
  }
}

/**
 * Beside a scenario's own fields, a pattern sees `spellings`, the most that its agents have for one tag, and
 * `undeclared_tags`, those that a step asks for and no agent declares in any spelling.
 */
function isSelected(scenario: Scenario, evidence: Evidence): boolean {
  if (evidence.only === undefined && evidence.except === undefined) return true;
  const { vocabulary, key, spellings } = tagsOfFleet(scenario.agents);
  const asked = scenario.steps.flatMap((step) => step.required_capabilities);
  return selected(
    { ...scenario, spellings, undeclared_tags: asked.filter((tag) => !vocabulary.has(key(tag))) },
    evidence,
  );
}

/** Every row of a log has the same agents. */
const tagsOfFleet = rememberedFor((agents: Scenario["agents"]) => {
  const { vocabulary, key } = fleetOf({ agents });
  return {
    vocabulary,
    key,
    spellings: [...vocabulary.values()].reduce((most, { length }) => Math.max(most, length), 0),
  };
});
