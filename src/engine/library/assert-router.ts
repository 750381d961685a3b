import type fc from "fast-check";
import { refuseHandoffs } from "../../contract/contract.js";
import { invariantFor } from "../../features/index.js";
import { checkRequired } from "../../inputs/contract.js";
import { gapsOf } from "../../result/gaps.js";
import { problemsOf } from "../../result/problems.js";
import type { Framework } from "../../scenario/handoffs/scenario.js";
import type { ScenarioInput } from "../../scenario/types.js";
import { noteSecrets } from "../../secrets/mask.js";
import { counted } from "../../wording/numbers.js";
import { type CheckOptions, check } from "../check.js";
import { DEFAULT_HANDOFF_RUNS } from "../extent.js";
import { type ScenarioOptions, scenariosAround } from "./arbitraries.js";
import { defectError, throwIfInconclusive } from "./errors.js";
import { checkOptions, FIXED_PARTS, readParts, readScenario, specOf, warn } from "./given.js";
import { type AnyFields, type RouterWith, readGivenContract } from "./own-fields.js";
import { assertProperty } from "./property.js";
import { casesFor } from "./saved-cases.js";

export interface AssertOptions<F = AnyFields> extends ScenarioOptions<F> {
  /** Default: 1,000, or with hand-offs as many as `check` runs. */
  runs?: number;
  /** Default: 1, so that the test gives the same answer every time. */
  seed?: number;
  /** Invariants that must be judged at least once. */
  require?: string[];
  /** A folder of saved cases and waivers, or false for none. Default: those in `routecheck-cases` that fit this test. */
  cases?: string | false;
  /** Scenarios of your own making, in place of `scenarios(options)`. */
  arbitrary?: fc.Arbitrary<ScenarioInput>;
}

const OPTIONS = ["contract", ...FIXED_PARTS, "runs", "seed", "require", "cases", "arbitrary"];

/**
 * Checks a router inside your own test. It rejects with the first defect, shrunk, and also if it tested too little.
 * Remember to await it.
 */
export function assertRouter(
  framework: Framework,
  options: AssertOptions & { contract: { handoffs: object } },
): Promise<void>;
export function assertRouter<const F extends AnyFields = AnyFields>(
  router: RouterWith<F>,
  options?: AssertOptions<F>,
): Promise<void>;
/** A framework's adapter, whose contract is in a file. */
export function assertRouter(framework: Framework, options: AssertOptions & { contract: string }): Promise<void>;
export async function assertRouter(
  subject: RouterWith<AnyFields> | Framework,
  options: AssertOptions = {},
): Promise<void> {
  const router = subject as RouterWith<AnyFields>;
  checkOptions(options, OPTIONS);
  checkValues(router, options);
  const contract = readGivenContract(options.contract);
  const {
    runs = contract.handoffs ? DEFAULT_HANDOFF_RUNS : 1000,
    seed = 1,
    require: required = [],
    arbitrary: own,
  } = options;
  if (own) refuseHandoffs(contract, '"arbitrary"');
  checkRequired(required, [contract]);
  const { agents, plans, policy } = readParts(options, contract);
  const given = { agents, plans, policy };
  noteSecrets({ agents, contract: contract.written });

  const cases = own ? [] : casesFor(options.cases, contract, given);
  if (cases.length > 0 || contract.handoffs)
    return assertCheck({ spec: specOf(router), contract, given, cases, runs, seed, required });
  const arbitrary = own?.map((scenario) => readScenario(scenario, contract)) ?? scenariosAround(given, contract);
  const hasOwnInputs = (own ?? agents ?? plans ?? policy) !== undefined;
  return assertProperty(router, arbitrary, { contract, fleet: agents, runs, seed, required, hasOwnInputs });
}

/**
 * Only a whole `check` can tell a waived bug from a new one under the same id, or play the model. So with saved cases or
 * hand-offs, that is what runs.
 */
async function assertCheck(options: CheckOptions): Promise<void> {
  // A function cannot be restarted, so leaked state fails the test as whatever it breaks, and not under its own name.
  const required = options.required?.filter((id) => id !== invariantFor("leak"));
  const run = await check({ ...options, required, workers: 1 });
  const lapsed = run.cases.filter(({ waiver }) => waiver && waiver.status !== "active");
  warn([...run.warnings, ...lapsed.map(({ file, waiver }) => `The waiver ${file} is ${waiver?.status}.`)]);
  const defect = problemsOf(run).find(({ status }) => status === "open")?.lead;
  if (!defect) return throwIfInconclusive(gapsOf(run));
  const saved = run.cases.find(({ defects }) => defects.includes(defect.id));
  const where = defect.new_since
    ? `that is new since the waiver ${defect.new_since.waiver}`
    : saved
      ? `in the saved case ${saved.file}`
      : `after ${counted(defect.first_seen, "scenario")}`;
  throw defectError(defect, where, options.contract);
}

function checkValues(router: unknown, options: AssertOptions): void {
  const { runs = 1, seed = 1, require: required = [], cases = false, arbitrary } = options;
  if (typeof router !== "function")
    throw new TypeError("The router must be a function from a scenario to its decisions.");
  if (!Number.isInteger(runs) || runs < 1) throw new TypeError('"runs" must be a whole number, 1 or more.');
  if (!Number.isFinite(seed)) throw new TypeError('"seed" must be a number.');
  if (!Array.isArray(required)) throw new TypeError('"require" must be a list of the ids of invariants and rules.');
  if (cases !== false && typeof cases !== "string") throw new TypeError('"cases" must be a folder, or false.');
  if (arbitrary === undefined) return;
  if (cases) throw new TypeError('"cases" cannot go with "arbitrary". Replay them in a second call.');
  if (typeof arbitrary?.generate !== "function")
    throw new TypeError('"arbitrary" must be a fast-check arbitrary of scenarios.');
  const ignored = FIXED_PARTS.find((part) => Reflect.get(options, part) !== undefined);
  if (ignored) throw new TypeError(`"${ignored}" would be ignored beside "arbitrary". Give it to scenarios() instead.`);
}
