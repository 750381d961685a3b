import type { Contract, ContractMap } from "../../contract/contract.js";
import { wordsOf } from "../../contract/presets.js";
import type { Suggestion as Option } from "../../features/feature.js";
import { parseContract, partOf, suiteOf } from "../../features/index.js";
import type { Failure } from "../../judge/failure.js";
import { notJudged } from "../../judge/invariant.js";
import { judge } from "../../judge/judge.js";
import type { Defect, Suggestion } from "../../result/run.js";
import { withDefaults } from "../../scenario/defaults.js";
import { rememberedFor } from "../../scenario/remembered.js";
import { UsageError } from "../../scenario/usage-error.js";
import type { Counterexample } from "../counterexample.js";
import { isLeftOut } from "./left-out.js";

/** An option that the contract lacks, and the contract with it. */
interface Alternative {
  suggestion: Suggestion;
  contract: Contract;
  lastResort?: boolean;
}

/** Many steps have no tags, so a failure or two on such steps does not show that `untagged: free` is what was meant. */
const FAILURES_FOR_A_LAST_RESORT = 5;

/** The contract with this option, unless the two contradict each other. */
function alternativeTo(
  contract: Contract,
  { meaning, replaces, lastResort }: Option,
  add: ContractMap,
): Alternative | undefined {
  const map: ContractMap = typeof contract.written === "string" ? { extends: contract.written } : contract.written;
  const changed: ContractMap = Object.fromEntries(
    Object.entries(add).map(([key, value]) => [key, merged(map[key as keyof ContractMap], value)]),
  );
  const words = wordsOf(map.extends ?? "basic");
  const kept = words.filter((word) => word !== replaces);
  const [line, change] = [lineFor(changed), lineFor(add)];
  const suggestion = {
    line,
    ...(change !== line && { change }),
    meaning,
    ...(kept.length < words.length && { replaces }),
  };
  const withOption = unlessRefused(() => parseContract({ ...map, extends: kept.join(",") || "basic", ...changed }));
  return withOption && { suggestion, contract: withOption, lastResort };
}

function merged(written: unknown, added: unknown): unknown {
  if (typeof added !== "object" || added === null || Array.isArray(added)) return added;
  const old = written as Record<string, unknown> | undefined;
  return { ...old, ...Object.fromEntries(Object.entries(added).map(([key, part]) => [key, merged(old?.[key], part)])) };
}

/** Most options are the same for every failure, and compiling a contract is slow, so those are kept. */
const fixedAlternatives = rememberedFor((_: Contract) => new Map<Option, Alternative | undefined>());

function alternativeFor(failure: Counterexample, contract: Contract, option: Option): Alternative | undefined {
  if (typeof option.add === "function") {
    const add = option.add({ ...failure, decisions: failure.decisions ?? [] });
    return add && alternativeTo(contract, option, add);
  }
  const known = fixedAlternatives(contract);
  if (!known.has(option)) known.set(option, alternativeTo(contract, option, option.add));
  return known.get(option);
}

/** YAML on one line. It holds what the contract already has under that key, so it can take that line's place. */
function lineFor(value: unknown, nested = false): string {
  if (typeof value !== "object" || value === null) return typeof value === "string" ? asYaml(value) : String(value);
  if (Array.isArray(value)) return `[${value.map((item) => lineFor(item, true)).join(", ")}]`;
  const pairs = Object.entries(value).map(([key, inner]) => `${asYaml(key)}: ${lineFor(inner, true)}`);
  return nested ? `{ ${pairs.join(", ")} }` : pairs.join(", ");
}

/** Text that YAML would read as a number, a boolean or null is quoted too, as in `spread: '1'`. */
function asYaml(text: string): string {
  if (/^(?!(true|false|null)$)[a-z_][\w-]*$/i.test(text)) return text;
  return /\p{C}/u.test(text) ? JSON.stringify(text) : `'${text.replaceAll("'", "''")}'`;
}

/**
 * The options under which the same answer would be right. `earlier` has those that allowed all earlier failures with
 * this id. Only they are tried, so a real bug soon costs nothing. `isOneOfMany` is for a failure as a run meets it, whose
 * timeline may also go wrong for want of another key.
 */
export function optionsAllowing(
  failure: Counterexample,
  contract: Contract,
  earlier?: Suggestion[],
  isOneOfMany = false,
): Suggestion[] {
  if (earlier?.length === 0 || !failure.decisions || !partOf(failure.symptom)) return [];
  // Some failures, such as a leak, are not in the answer itself. Every option would seem to allow those.
  if (isLawful(failure, contract)) return [];
  return suiteOf(contract)
    .suggestions.filter((option) => earlier?.some(({ meaning }) => meaning === option.meaning) ?? true)
    .flatMap((option) => alternativeFor(failure, contract, option) ?? [])
    .filter(
      ({ contract: other, lastResort }) =>
        isLawful(failure, other, isOneOfMany && !lastResort) || isLeftOut(failure, other),
    )
    .map(({ suggestion }) => suggestion);
}

/** Keeps the options that also make the defect's own case lawful, since that is the one which the reader will try. */
export function withOptionsForItsCase({ lawful_with: earlier = [], ...defect }: Defect, contract: Contract): Defect {
  const isUnproven = ({ meaning }: Suggestion): boolean =>
    defect.count < FAILURES_FOR_A_LAST_RESORT &&
    suiteOf(contract).suggestions.some((option) => option.lastResort && option.meaning === meaning);
  const shrunk = { ...defect, scenario: withDefaults(defect.scenario) };
  const lawful_with = optionsAllowing(shrunk, contract, earlier).filter((option) => !isUnproven(option));
  return lawful_with.length > 0 && !defect.preceded_by ? { ...defect, lawful_with } : defect;
}

/** The contract that an option of `optionsAllowing` makes. */
export function contractWith({ meaning }: Suggestion, failure: Counterexample, contract: Contract): Contract {
  const option = suiteOf(contract).suggestions.find((one) => one.meaning === meaning);
  return (option && alternativeFor(failure, contract, option)?.contract) ?? contract;
}

export function isLawful(failure: Counterexample, contract: Contract, allowsOthers = false): boolean {
  const { scenario, decisions, transcript, step, symptom, invariant } = failure;
  const suite = suiteOf(contract);
  const judgement = unlessRefused(() => judge(scenario, { decisions, transcript }, suite));
  if (!judgement) return false;
  if (contract.handoffs) return judgement.failures.every((other) => other.invariant !== invariant);
  // A timeline is judged only up to its first failure, so an earlier one may hide this one.
  const at = failure.event ?? Number.POSITIVE_INFINITY;
  const isAnother = ({ event = 0, ...other }: Failure): boolean =>
    event > at || (event === at && (other.symptom !== symptom || other.view?.step.id !== step));
  const stands = (other: Failure): boolean =>
    !other.view || (scenario.events ? !(allowsOthers && isAnother(other)) : other.view.step.id === step);
  if (judgement.failures.some(stands)) return false;
  // A difference between two answers is lawful where the two are no longer compared.
  const variants = symptom === "outcome-changed" ? suite.variants.filter((one) => one.invariant === invariant) : [];
  const view = judgement.views.find((one) => one?.step.id === step);
  // A step that can no longer be judged at all has not become lawful.
  if (!view) return scenario.events !== undefined && judgement.outside.length === 0;
  return variants.every(({ compare }) => compare(view, view) === notJudged);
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
