import { comparisonsIn } from "../contract/comparisons.js";
import type { Contract, ContractMap, WrittenContract } from "../contract/contract.js";
import { ContractError, type Place } from "../contract/contract-error.js";
import { contractMapSchema, writtenContractSchema } from "../features/contract-schema.js";
import { invariants, parseContract } from "../features/index.js";
import { inContract } from "../judge/invariant.js";
import { remembered } from "../scenario/remembered.js";
import { UsageError } from "../scenario/usage-error.js";
import { didYouMean, Names } from "./declared/names.js";
import { readText } from "./file.js";
import { fileKeys } from "./file-keys.js";
import { nearestKey } from "./schema/near-keys.js";
import { validate } from "./schema/validate.js";
import { parseDocument } from "./syntax/documents.js";
import { fromRoot, has, inside, isMapping, refuseAt, type Source, valueAt } from "./syntax/source.js";
import { parseYaml } from "./syntax/yaml.js";
import { quote } from "./wording.js";

export const contractFileSchema = contractMapSchema.extend(fileKeys);

/** Defects that are no invariant's go under these. */
const OTHER_IDS = ["expected-agent", "difference", "tie-break"];

const FILE_NAME = /\.(ya?ml|json)$|[/\\]/i;

/** A contract as a flag or a program gives it: presets and features, a file's path, or a map, perhaps as JSON. */
export function contractFrom(given: WrittenContract): Contract {
  if (typeof given !== "string") return fromJson(JSON.stringify(given));
  if (/^\s*\{/.test(given)) return readContract(parseYaml("--contract", given)[0] as Source);
  return FILE_NAME.test(given) ? loadContract(given) : fromWords(given);
}

// A test may give the library one contract for each of thousands of answers.
const fromWords = remembered((words) => parseContract(words));
const fromJson = remembered((json) =>
  readTyped({ file: "contract", value: JSON.parse(json), lineOf: () => undefined }),
);

/** A contract under a key of a file that people write, where it may also be a list of features, or another file. */
export function contractAt(source: Source, locate: (path: string) => string = (path) => path): Contract {
  const { value } = source;
  if (typeof value === "string" && FILE_NAME.test(value)) return loadContract(locate(value));
  const isList = Array.isArray(value) && value.every((word) => typeof word === "string");
  return readTyped(isList ? { ...source, value: value.join(",") } : source);
}

function loadContract(path: string): Contract {
  const file = readText(path);
  const source = parseDocument(file);
  // routecheck.yaml, a case and a result each hold one.
  const holdsOne = has(source.value, "contract");
  const astray = holdsOne && Object.keys(contractMapSchema.shape).find((key) => has(source.value, key));
  if (astray) refuseAt(source, [], `${quote(astray)} belongs under "contract".`, [astray]);
  const written = holdsOne ? inside(source, "contract") : source;
  const isStored = has(source.value, "scenario", "inputs");
  return { ...(isStored ? readContract(written) : readTyped(written)), file: file.hash };
}

/**
 * A contract that a person has typed. Where `region` lists `eu`, the rule `agent.region != "EU"` is true of every agent that
 * they have, and so would pass anything.
 */
function readTyped(source: Source): Contract {
  const contract = readContract(source);
  for (const [at, { require }] of contract.rules.entries()) {
    // These compare parts of a text, or change its letter case.
    if (/Ascii|contains|startsWith|endsWith|substring|replace|split|\+/.test(require)) continue;
    for (const { paths, constants } of comparisonsIn(require)) {
      const [path = ""] = paths.length === 1 ? paths : [];
      const listed = [valueAt(contract.fields, path.split("."))].flat(2).filter((value) => typeof value === "string");
      const names = new Names(listed);
      for (const text of constants.filter((value) => typeof value === "string")) {
        const meant = names.find(text) ?? names.near(text);
        if (meant === undefined || meant === text) continue;
        const cause = didYouMean(text, `a value that is listed for ${path}`, meant);
        refuseAt(source, ["rules", at, "require"], `${cause} If not, list it too.`);
      }
    }
  }
  return contract;
}

/** Checks everything that can be known before a router starts. Any fault is a `UsageError` with its file and line. */
export function readContract(source: Source): Contract {
  const written = isMapping(source.value) ? readMap(source) : validate(source, writtenContractSchema);
  const lineAt = (place: Place): string | undefined => {
    const line = source.lineOf(fromRoot(source, place));
    return line === undefined ? undefined : `${source.file}:${line}`;
  };
  try {
    const contract = parseContract(written, lineAt);
    checkIds(contract);
    return contract;
  } catch (error) {
    if (!(error instanceof ContractError)) throw error;
    return refuseAt(source, typeof written === "string" ? [] : error.place, error.message);
  }
}

function readMap(source: Source): ContractMap {
  const { $schema: _, format_version: __, ...map } = validate(source, contractFileSchema);
  return map;
}

/** Every id that `--require` and `skip` can name under these contracts. */
export function invariantIds(contracts: readonly Contract[]): string[] {
  return [...new Set([...invariants, ...contracts.flatMap(({ rules }) => rules)].map(({ id }) => id))];
}

export function checkRequired(ids: readonly string[], contracts: readonly Contract[]): void {
  const known = invariantIds(contracts);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new UsageError(`Unknown invariant "${unknown}". Invariants: ${known.join(", ")}.`);
}

function checkIds(contract: Contract): void {
  const unskipped = { ...contract, skip: [] };
  const inUse = invariants.filter((invariant) => !invariant.needs || inContract(invariant, unskipped));
  const builtIn = [...inUse.map(({ id }) => id), ...OTHER_IDS];
  for (const [at, { id }] of contract.rules.entries()) {
    if (!builtIn.includes(id.toLowerCase())) continue;
    throw new ContractError(["rules", at, "id"], `${quote(id)} is the id of a built-in invariant. Choose another`);
  }
  const known = invariantIds([contract]);
  for (const [at, id] of ((contract.written as ContractMap).skip ?? []).entries()) {
    if (id === "well-formed") {
      throw new ContractError(["skip", at], "well-formed cannot be skipped: nothing can be judged without an answer");
    }
    if (known.includes(id)) continue;
    const nearest = quote(nearestKey(id, known) ?? "");
    throw new ContractError(["skip", at], `${quote(id)} is no invariant or rule. The nearest is ${nearest}`);
  }
}
