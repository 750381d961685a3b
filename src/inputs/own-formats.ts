import { z } from "zod";
import type { Case } from "../contract/case.js";
import type { Contract } from "../contract/contract.js";
import { writtenContractSchema } from "../features/contract-schema.js";
import { FORMAT_VERSIONS } from "../scenario/case.js";
import { masksSchema } from "../scenario/footprint.js";
import { agentSchema, scenarioSchema, stepSchema } from "../scenario/schema.js";
import type { ScenarioInput } from "../scenario/types.js";
import { firstFlaw } from "../scenario/validity.js";
import { number } from "../wording/numbers.js";
import { readContract } from "./contract.js";
import { fileKeys } from "./file-keys.js";
import { LIMITS } from "./limits.js";
import { allWithOwnFields, type Fields, NO_FIELDS } from "./own-fields.js";
import { refuseTypos } from "./schema/near-keys.js";
import { validate } from "./schema/validate.js";
import { has, inside, isMapping, refuseAt, type Source, valueAt } from "./syntax/source.js";

const name = z.string().min(1);

export const scenarioFileSchema = scenarioSchema.extend(fileKeys);

export const caseSchema = z.looseObject({
  format_version: z.literal(FORMAT_VERSIONS),
  id: name.optional().describe("The defect's id"),
  invariant: name.describe("The invariant that failed"),
  contract: writtenContractSchema,
  message: z.string().optional().describe("What was seen when the case was saved"),
  scenario: scenarioSchema,
  preceded_by: z.array(scenarioSchema).optional().describe("Requests that the target must be sent first"),
  expect: z
    .strictObject({ step: name, agent: name.nullable() })
    .optional()
    .describe("This agent should get this step. With null, the step should be refused"),
  frequency: z
    .strictObject({ failed: z.int().min(1), asked: z.int().min(1) })
    .optional()
    .describe("How often it failed, if it fails only by chance"),
  waiver: z
    .strictObject({
      reason: name,
      expires: z.iso.date().optional().describe("The last day on which it counts, in UTC"),
    })
    .optional()
    .describe("Makes this a known defect, which the gate lets pass"),
  masks: masksSchema.optional().describe("What the waiver masked when it was made"),
});

export interface Written {
  scenario: ScenarioInput;
  saved?: Case;
  /** The case's own. */
  contract?: Contract;
}

/** A case or a row of a recording, where the scenario sits under a key. */
export function wrapsScenario({ value }: Source): boolean {
  return has(value, "scenario", "invariant");
}

/** Reads a scenario, a case or a row of a recording. */
export function readWritten(source: Source, fields: Fields = NO_FIELDS): Written {
  if (!wrapsScenario(source)) {
    limitScenario(source);
    refuseTypos(source, ["agents", "steps", "policy", "events"]);
    const { $schema: _, format_version: __, ...scenario } = validate(withOwnFields(source, fields), scenarioFileSchema);
    refuseFlaw(source, scenario);
    return { scenario };
  }
  const isCase = has(source.value, "invariant") || (!has(source.value, "decisions") && has(source.value, "contract"));
  if (!isCase) return readWritten(inside(source, "scenario"), fields);
  limitScenario(inside(source, "scenario"));
  refuseTypos(source, Object.keys(caseSchema.shape));
  const contract = has(source.value, "contract") ? readContract(inside(source, "contract")) : undefined;
  const saved: Case = validate(source, caseSchema);
  return { scenario: saved.scenario, saved, contract };
}

function withOwnFields(scenario: Source, fields: Fields): Source {
  if (!isMapping(scenario.value)) return scenario;
  const agents = allWithOwnFields(inside(scenario, "agents"), fields.agent, agentSchema.shape).value;
  const steps = allWithOwnFields(inside(scenario, "steps"), fields.step, stepSchema.shape).value;
  return { ...scenario, value: { ...scenario.value, ...(agents ? { agents } : {}), ...(steps ? { steps } : {}) } };
}

export function limitCount(
  source: Source,
  count: number,
  noun: "agents" | "steps" | "events",
  limit: number = LIMITS[noun],
): void {
  if (count > limit) refuseAt(source, [], `${number(count)} ${noun} are past the limit of ${number(limit)}.`);
}

function limitScenario(source: Source): void {
  // A timeline's steps come one by one, so it may have as many as it has events.
  const isTimeline = has(source.value, "events");
  for (const noun of ["events", "agents", "steps"] as const) {
    const list = valueAt(source.value, [noun]);
    if (Array.isArray(list))
      limitCount(inside(source, noun), list.length, noun, isTimeline && noun === "steps" ? LIMITS.events : undefined);
  }
}

function refuseFlaw(source: Source, scenario: ScenarioInput, ...place: (string | number)[]): void {
  const flaw = firstFlaw(scenario);
  if (flaw) refuseAt(source, [...place, ...flaw.path], `${flaw.message}.`);
}
