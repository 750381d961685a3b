import type { Contract } from "../../contract/contract.js";
import { partOf, suiteOf } from "../../features/index.js";
import { SITUATIONS } from "../../judge/symptoms.js";
import type { Defect, Evidence } from "../../result/run.js";
import { withDefaults } from "../../scenario/defaults.js";
import { AGENT_IDS, isTelling, MANY_AGENTS, MORE_STEPS, partsOf } from "../../scenario/parts.js";
import type { Scenario } from "../../scenario/types.js";
import type { Scope } from "../../shrink/passes.js";
import { simplerScenarios } from "../../shrink/shrink.js";
import { after } from "../3-shrink/reduce.js";
import { type Client, unlessStopped } from "../client.js";
import type { Counterexample } from "../counterexample.js";
import { examine } from "../examine.js";

const MOST_CHANGES = 80;
const FEW_AGENTS = 4;
const LOOKS_AT_CHANCE = 8;
const MOST_MS = 3000;

/** Every failure that a scenario shows. */
export type Look = (scenario: Scenario) => Promise<Counterexample[]>;

/** One simpler scenario, and the ids that it shows. */
interface Trial {
  scenario: Scenario;
  parts: Map<string, string>;
  ids: string[];
}

/** Adds to a defect what a check would need to tell its bug from others. */
export function withEvidence(defect: Defect, client: Client, contract: Contract, scope: Scope): Promise<Defect> {
  // A variant is a second scenario, so it is asked only where the defect is about the difference.
  const variants = suiteOf(contract).variants.filter(
    ({ invariant }) => defect.symptom === "outcome-changed" && invariant === defect.invariant,
  );
  return withEvidenceFrom(defect, scope, async (scenario) => {
    const { counterexamples } = await examine(scenario, client.ask, contract, variants);
    const variant = variants.find(({ change }) => counterexamples.some((found) => found.change === change));
    const alone = variant && (await examine(variant.of(scenario), client.ask, contract));
    return [...counterexamples, ...(alone?.counterexamples ?? [])];
  });
}

/** A case that cannot be made to fail alone gives no evidence, and one that hangs is too slow to ask. */
export async function withEvidenceFrom(defect: Defect, scope: Scope, look: Look): Promise<Defect> {
  if ((defect.recurs === "flaky" && !defect.frequency) || defect.preceded_by || defect.symptom === "timeout")
    return defect;
  const evidence = await unlessStopped(evidenceOf(defect, scope, defect.frequency ? repeatedly(look) : look));
  return evidence ? { ...defect, evidence } : defect;
}

function repeatedly(look: Look): Look {
  return async (scenario) => {
    const shown: Counterexample[] = [];
    for (let left = LOOKS_AT_CHANCE; left > 0; left--) shown.push(...(await look(scenario)));
    return shown;
  };
}

async function evidenceOf({ id, scenario: written }: Defect, scope: Scope, look: Look): Promise<Evidence | undefined> {
  const start = withDefaults(written);
  const shown = await look(start);
  const own = shown.find((found) => found.id === id);
  if (!own) return undefined;

  const trials: Trial[] = [];
  const outOfTime = after(MOST_MS);
  for (const scenario of simplerScenarios(start, scope)) {
    if (trials.length === MOST_CHANGES || outOfTime()) break;
    trials.push({ scenario, parts: partsOf(scenario), ids: (await look(scenario)).map((found) => found.id) });
  }

  const parts = partsOf(start);
  const fields = [...parts.keys()].filter(isTelling);
  const renamed = trials.filter(
    ({ scenario }) => scenario.agents.length === start.agents.length && agentIds(scenario) !== agentIds(start),
  );
  const sizes = [
    ...(start.steps.length > 1 && !start.events ? [MORE_STEPS] : []),
    ...(start.agents.length > FEW_AGENTS ? [MANY_AGENTS] : []),
  ];
  // A shrunk case is as small as it can be, and a saved one may not be.
  const isSmallest = !trials.some(({ scenario, ids }) => ids.includes(id) && sizeOf(scenario) < sizeOf(start));
  const alike = trials.filter(
    ({ scenario }) => agentIds(scenario) === agentIds(start) && scenario.steps.length === start.steps.length,
  );
  return {
    has: [...fields, ...sizes, ...(renamed.length > 0 ? [AGENT_IDS] : [])],
    needs: [
      ...fields.filter((part) => isNeeded(part, parts, alike)),
      ...(isSmallest ? sizes : []),
      ...(renamed.some(passes) ? [AGENT_IDS] : []),
    ],
    shrinks_to: [...new Set([...shown.map((found) => found.id), ...trials.flatMap(({ ids }) => ids)])].filter(
      (other) => other !== id,
    ),
    ...causeOf(own),
  };
}

function causeOf({ invariant, symptom, situation, noticed, change }: Counterexample): Pick<Evidence, "cause"> {
  if (noticed || change) return { cause: invariant };
  // A difference between two routers has its cause in place of a situation.
  return partOf(symptom) || situation in SITUATIONS ? {} : { cause: situation };
}

const passes = ({ ids }: Trial): boolean => ids.length === 0;

const sizeOf = ({ agents, steps }: Scenario): number => agents.length + steps.length;

const agentIds = ({ agents }: Scenario): string => JSON.stringify(agents.map(({ id }) => id).sort());

/** Whether nothing fails without this part alone or, where it cannot be left out, with a simpler value. */
function isNeeded(part: string, before: Map<string, string>, trials: Trial[]): boolean {
  const changed = trials.filter(({ parts }) =>
    [...before].every(([other, text]) => (parts.get(other) === text) === (other !== part)),
  );
  const without = changed.filter(({ parts }) => !parts.has(part));
  return without.length > 0 ? without.every(passes) : changed.some(passes);
}
