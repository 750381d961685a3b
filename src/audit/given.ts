import { argumentOf } from "../contract/contract.js";
import { AgentIds } from "../inputs/declared/agent-ids.js";
import { fieldsToRead } from "../inputs/declared/fields.js";
import { loadFleet } from "../inputs/fleet.js";
import { loadPlans } from "../inputs/plan.js";
import { loadPolicy } from "../inputs/policy.js";
import { KeyMap } from "../inputs/records/key-map.js";
import { namesForLog, stepNames } from "../inputs/records/map-for-log.js";
import { type GivenScenario, loadScenario } from "../inputs/scenario.js";
import { refuse } from "../inputs/wording.js";
import { compact } from "../scenario/compact.js";
import { registrations } from "../scenario/events.js";
import type { Agent, Policy, Step } from "../scenario/types.js";
import { firstFlaw } from "../scenario/validity.js";
import { noteSecrets } from "../secrets/mask.js";
import { targetFlags } from "../targets/open.js";
import { type AuditState, keepInputs } from "./state.js";
import type { Subject } from "./subject.js";

export interface Given {
  agents?: Agent[];
  policy?: Policy;
  plans?: Step[][];
  planNames?: string[];
}

/** The subject's fleet and policy, and the plans in `planFiles`, read as a command reads its flags. */
export function loadGiven(subject: Subject, state: AuditState, planFiles?: string[]): Given {
  const forLog = subject.recording !== undefined;
  const fields = fieldsToRead(subject.contract);
  const map = keyMapOf(subject, forLog || planFiles !== undefined);
  const given = fleetAndPolicy(subject, map, state);
  const plans = planFiles && keepInputs(loadPlans(planFiles, fields, { map, agents: given.agents }), state);
  map.refuseUnmatched(forLog ? namesForLog(subject.map, fields) : []);
  return {
    ...given,
    ...(plans && { plans: plans.map(({ steps }) => steps), planNames: plans.map(({ name }) => name) }),
  };
}

/**
 * A scenario or plan file, with the subject's fleet and policy. What the evidence names replaces the file's own part.
 * What the top of the ledger names is used only where the file has no such part. `used` is the subject without the rest.
 */
export function loadGivenScenario(
  file: string,
  subject: Subject,
  state: AuditState,
): GivenScenario & { used: Subject } {
  const { inherits, contract, fleet, policy } = subject;
  const map = keyMapOf(subject, true);
  const read = keepInputs(loadScenario(file, { agents: fleet }, fieldsToRead(contract), map), state);
  const hasAgents = read.saved !== undefined || registrations(read.scenario).length > 0;
  const hasPolicy = read.saved !== undefined || compact(read.scenario).policy !== undefined;
  const used = {
    ...subject,
    fleet: inherits.fleet && hasAgents ? undefined : fleet,
    policy: inherits.policy && hasPolicy ? undefined : policy,
  };
  const scenario = { ...read.scenario, ...fleetAndPolicy(used, map, state) };
  map.refuseUnmatched();
  if (fleet) {
    const warnings: string[] = [];
    const ids = new AgentIds(registrations(scenario), warnings);
    if (used.fleet || !read.saved) scenario.steps = scenario.steps.map((step) => ids.respelt(step, () => file));
    keepInputs({ value: undefined, inputs: [], warnings }, state);
  }
  const flaw = used.fleet && firstFlaw(scenario);
  if (flaw) refuse(file, undefined, `its events do not fit the fleet. At ${flaw.path.join(".")}, ${flaw.message}.`);
  return { ...read, scenario, used };
}

export function keyMapOf({ map, inherits, contract }: Subject, readsSteps: boolean): KeyMap {
  const names = readsSteps || inherits.map ? stepNames(fieldsToRead(contract)) : [];
  return new KeyMap(map, { isShared: inherits.map, stepNames: names });
}

function fleetAndPolicy({ fleet, policy, contract, recording }: Subject, map: KeyMap, state: AuditState): Given {
  const options = { map, forLog: recording !== undefined };
  const given = {
    ...(fleet && { agents: keepInputs(loadFleet(fleet, fieldsToRead(contract), options), state) }),
    ...(policy && { policy: keepInputs(loadPolicy(policy), state) }),
  };
  // A router may repeat a secret of an agent that is in no report.
  noteSecrets(given);
  return given;
}

/** The flags that give a command the same router, contract and files. */
export function flagsOf({ spec, contract, fleet = [], policy, map = {}, inherits }: Subject): string[] {
  const pairs = inherits.map && fleet.length === 0 ? [] : Object.entries(map);
  return [
    ...(spec ? targetFlags(spec) : []),
    ...["--contract", argumentOf(contract)],
    ...fleet.flatMap((path) => ["--fleet", path]),
    ...(policy ? ["--policy", policy] : []),
    ...pairs.flatMap(([name, path]) => ["--map", `${name}=${path}`]),
  ];
}

/** Reads on from what was run: ", with fleet.csv and policy.yaml". */
export function withFiles({ fleet = [], policy }: Subject): string {
  const files = [...fleet, ...(policy ? [policy] : [])];
  return files.length > 0 ? `, with ${files.join(" and ")}` : "";
}
