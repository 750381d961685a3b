import { type Contract, refuseHandoffs } from "../contract/contract.js";
import { Service } from "../explain/service/service.js";
import { suiteOf } from "../features/index.js";
import { fieldsToRead } from "../inputs/declared/fields.js";
import { joined } from "../inputs/loaded.js";
import { KeyMap } from "../inputs/records/key-map.js";
import { namesForLog, stepNames } from "../inputs/records/map-for-log.js";
import { VERSION } from "../package.js";
import type { CoverageResult } from "../result/coverage.js";
import { coverageGaps } from "../result/coverage-gaps.js";
import { FORMAT_VERSION } from "../scenario/case.js";
import { noteSecrets } from "../secrets/mask.js";
import { isPaths, loadSetups, type SetupOptions } from "./setups.js";
import { openPlans, type PlanSourceOptions } from "./source.js";
import { Survey } from "./survey.js";

/** Each is the flag of the same name. A fleet, a policy and plans may also be given as they are once read. */
export interface CoverageRun extends SetupOptions, PlanSourceOptions {
  contract: Contract;
  /** Set where `map` serves other runs too, so that a pair need not fit these files. */
  mapIsShared?: boolean;
}

/** Which plans a fleet can serve, by the contract alone. */
export async function runCoverage(options: CoverageRun): Promise<CoverageResult> {
  const { contract, fleet } = options;
  refuseHandoffs(contract, "`coverage`");
  const fields = fieldsToRead(contract);
  const map = new KeyMap(options.map, { isShared: options.mapIsShared, stepNames: stepNames(fields) });
  const { now, before } = await loadSetups(options, fields, map);
  noteSecrets([now.value, before?.value, { contract: contract.written }]);

  // A pin to an agent that the change removes must be read as that agent's, and not as a slip of another's id.
  const ids = new Set(now.value.agents.map(({ id }) => id));
  const everyone = [...now.value.agents, ...(before?.value.agents.filter(({ id }) => !ids.has(id)) ?? [])];
  const source = await openPlans(options, suiteOf(contract), everyone, map);
  const [service, earlier] = [now, before].map(
    (setup) => setup && new Service(setup.value.agents, setup.value.policy, source.suite),
  );
  const survey = new Survey(service as Service, earlier);
  const read = await source.readInto((plan) => survey.add(plan));
  map.refuseUnmatched(options.recording ? namesForLog(options.map, fields) : []);

  const { warnings: remarks, ...findings } = survey.findings();
  const ofContract = { value: contract, inputs: contract.file ? [contract.file] : [], warnings: remarks };
  const { inputs, warnings } = joined(undefined, [now, before, read, ofContract]);
  const against = before && survey.before && { against: { ...before.origin, counts: survey.before.counts } };
  const unevaluable = survey.now.unevaluable ?? survey.before?.unevaluable;
  return {
    format_version: FORMAT_VERSION,
    kind: "coverage",
    version: VERSION,
    contract: contract.written,
    fleet: isPaths(fleet) ? fleet : [],
    ...against,
    ...findings,
    gaps: [...read.value, ...coverageGaps({ ...findings, ...against }, unevaluable)],
    warnings,
    inputs,
  };
}
