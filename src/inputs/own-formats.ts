import * as z from "zod";
import type { Case } from "../contract/case.js";
import type { Contract } from "../contract/contract.js";
import { writtenContractSchema } from "../features/contract-schema.js";
import { FORMAT_VERSIONS } from "../scenario/case.js";
import { agentSchema, scenarioSchema, stepSchema } from "../scenario/schema.js";
import type { ScenarioInput } from "../scenario/types.js";
import { firstFlaw } from "../scenario/validity.js";
import { coversSchema, masksSchema } from "../scenario/waiver.js";
import { number } from "../wording/numbers.js";
import { readContract } from "./contract.js";
import { type Fields, fieldsToRead, NO_FIELDS, withFleet } from "./declared/fields.js";
import { fileKeys } from "./file-keys.js";
import { LIMITS } from "./limits.js";
import { allWithOwnFields, withOwnFields } from "./own-fields.js";
import { refuseTypos } from "./schema/near-keys.js";
import { validate } from "./schema/validate.js";
import { entriesOf, has, inside, isMapping, type Mapping, refuseAt, type Source, valueAt } from "./syntax/source.js";
import { quote } from "./wording.js";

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
  covers: coversSchema.optional().describe("What the waiver lets pass"),
  masks: masksSchema.optional().describe("The same, in format version 2"),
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
    refuseTypos(source, ["agents", "steps", "policy", "events", "moves"]);
    const {
      $schema: _,
      format_version: __,
      ...scenario
    } = validate(withAllOwnFields(source, fields), scenarioFileSchema);
    refuseFlaw(source, scenario);
    return { scenario };
  }
  const isCase = has(source.value, "invariant") || (!has(source.value, "decisions") && has(source.value, "contract"));
  if (!isCase) return readWritten(inside(source, "scenario"), fields);
  limitScenario(inside(source, "scenario"));
  refuseTypos(source, Object.keys(caseSchema.shape));
  const contract = has(source.value, "contract") ? readContract(inside(source, "contract")) : undefined;
  // A case may have keys of the user's own, but a part of its scenario that stands beside it would go unread.
  const [astray] =
    Object.entries(scenarioSchema.shape).find(
      ([key, part]) => has(source.value, key) && part.safeParse(valueAt(source.value, [key])).success,
    ) ?? [];
  if (astray) refuseAt(source, [], `${quote(astray)} belongs under "scenario".`, [astray]);
  const read = isAsSent(source)
    ? source
    : withCasesOwnFields(source, fields === NO_FIELDS ? fieldsToRead(contract) : fields);
  const saved: Case = validate(read, caseSchema);
  if (saved.scenario.moves) refuseFlaw(source, saved.scenario, "scenario");
  return { scenario: saved.scenario, saved, contract };
}

/** A case that routecheck saved holds exactly what a router was sent, and shows its defect only as it is. */
export function isAsSent({ value }: { value?: unknown }): boolean {
  return has(value, "id") && has(value, "message");
}

function withCasesOwnFields(saved: Source, fields: Fields): Source {
  const value = { ...(saved.value as Mapping) };
  const read = (scenario: Source): unknown => withAllOwnFields(scenario, fields).value;
  if (value.scenario) value.scenario = read(inside(saved, "scenario"));
  if (Array.isArray(value.preceded_by)) value.preceded_by = entriesOf(inside(saved, "preceded_by")).map(read);
  return { ...saved, value };
}

/** A scenario with the declared fields read in its agents, its steps, and the agents of its events. */
export function withAllOwnFields(scenario: Source, fields: Fields): Source {
  if (!isMapping(scenario.value) || fields === NO_FIELDS) return scenario;
  const value = { ...scenario.value };
  if (value.agents) value.agents = allWithOwnFields(inside(scenario, "agents"), fields.agent, agentSchema.shape).value;
  if (Array.isArray(value.events)) {
    value.events = entriesOf(inside(scenario, "events")).map((event) => {
      const agent = withOwnFields(inside(event, "agent"), fields.agent, agentSchema.shape).value;
      return isMapping(agent) ? { ...(event.value as Mapping), agent } : event.value;
    });
  }
  const joiners = [value.events].flat().map((event) => valueAt(event, ["agent"]));
  const { step } = withFleet(fields, [value.agents, joiners].flat().filter(isMapping) as never);
  if (value.steps) value.steps = allWithOwnFields(inside(scenario, "steps"), step, stepSchema.shape).value;
  return { ...scenario, value };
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
