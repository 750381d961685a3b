import type { Contract, ContractMap } from "../../contract/contract.js";
import { wordsOf } from "../../contract/presets.js";
import { parseContract, partOf, suiteOf } from "../../features/index.js";
import { notJudged } from "../../judge/invariant.js";
import { judge } from "../../judge/judge.js";
import type { Defect, Suggestion } from "../../result/run.js";
import { lawfulWith } from "../../result/same-bug.js";
import { withDefaults } from "../../scenario/defaults.js";
import { rememberedFor } from "../../scenario/remembered.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { Counterexample } from "../counterexample.js";

/** An option that the contract lacks, and the contract with it. */
interface Alternative {
  suggestion: Suggestion;
  contract: Contract;
}

const alternativesTo = rememberedFor((contract: Contract): Alternative[] => {
  const map: ContractMap = typeof contract.written === "string" ? { extends: contract.written } : contract.written;
  return suiteOf(contract).suggestions.flatMap(({ add, meaning, replaces }) => {
    const merged = Object.entries(add).map(([key, value]) => [
      key,
      typeof value === "object" ? { ...(map[key as keyof ContractMap] as object), ...value } : value,
    ]);
    const changed: ContractMap = Object.fromEntries(merged);
    const words = wordsOf(map.extends ?? "basic");
    const kept = words.filter((word) => word !== replaces);
    const suggestion = { line: lineFor(changed), meaning, ...(kept.length < words.length && { replaces }) };
    const changedContract = unlessRefused(() =>
      parseContract({ ...map, extends: kept.join(",") || "basic", ...changed }),
    );
    return changedContract ? [{ suggestion, contract: changedContract }] : [];
  });
});

/** YAML on one line. It holds what the contract already has under that key, so it can take that line's place. */
function lineFor(value: unknown, nested = false): string {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    return typeof value === "string" ? value : JSON.stringify(value);
  const pairs = Object.entries(value).map(([key, inner]) => `${key}: ${lineFor(inner, true)}`);
  return nested ? `{ ${pairs.join(", ")} }` : pairs.join(", ");
}

/**
 * The options under which the same answer would be right. Only those that `earlier` failures left standing are tried,
 * so a real bug costs a few judgements in all.
 */
export function optionsAllowing(failure: Counterexample, contract: Contract, earlier?: Suggestion[]): Suggestion[] {
  if (earlier?.length === 0 || !failure.decisions || !partOf(failure.symptom)) return [];
  return alternativesTo(contract)
    .filter(({ suggestion }) => earlier?.some(({ line }) => line === suggestion.line) ?? true)
    .filter((alternative) => unlessRefused(() => isLawful(failure, alternative.contract)))
    .map(({ suggestion }) => suggestion);
}

/** The run's failures may all have gone further than the shrunk case does, as past a limit on retries. */
export function withOptionsForItsCase({ lawful_with = [], ...defect }: Defect, contract: Contract): Defect {
  const shrunk = { ...defect, scenario: withDefaults(defect.scenario) };
  return { ...defect, ...lawfulWith(optionsAllowing(shrunk, contract, lawful_with)) };
}

function isLawful({ scenario, decisions, step, change }: Counterexample, contract: Contract): boolean {
  const suite = suiteOf(contract);
  const { views, failures } = judge(scenario, { decisions }, suite);
  const own = views.filter((view) => view !== undefined).filter((view) => view.step.id === step);
  // A timeline is judged only up to its first failure, so any failure may hide this one.
  if (failures.some(({ view }) => !view || scenario.events || view.step.id === step)) return false;
  // A difference between two answers is lawful where the two are no longer compared.
  const variant = suite.variants.find((candidate) => candidate.change === change);
  return own.every((view) => !variant || variant.compare(view, view) === notJudged);
}

/** An option may contradict the contract, or bring one of its rules a case that it cannot evaluate. */
function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}
