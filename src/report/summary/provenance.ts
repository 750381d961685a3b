import { nameOf, skippedBy } from "../../contract/contract.js";
import type { Result } from "../../result/result.js";
import { type Fact, present } from "./table.js";

/** What was run, on what. */
export function subjectOf(result: Result): Fact[] {
  if (result.kind === "audit") {
    return present([
      ["target", result.target],
      ["seed", result.seed],
    ]);
  }
  if (result.kind === "coverage") {
    const { fleet, against } = result;
    return present([
      ["fleet", fleet.length > 3 ? `${fleet[0]} and ${fleet.length - 1} more` : fleet.join(", ")],
      ["against", against?.commit ? `${against.name} (${against.commit.slice(0, 7)})` : against?.name],
      ["contract", nameOf(result.contract)],
    ]);
  }
  if (result.kind === "comparison") {
    return present([
      ["tasks", result.tasks.name],
      ["seed", result.seed],
    ]);
  }
  return present([
    ["target", result.target],
    ["against", result.against],
    ["contract", nameOf(result.contract)],
    ["skipped", skippedBy(result.contract).join(", ") || undefined],
    ["seed", result.seed],
    ["shard", result.shard && `${result.shard.index}/${result.shard.count}`],
  ]);
}

/** What every report file carries. A hash reads as `sha256sum` prints it. */
export function provenanceOf(result: Result): Fact[] {
  const hashes = result.inputs.map(({ path, sha256 }): Fact => ["input", `${sha256}  ${path}`]);
  return [["version", result.version], ...subjectOf(result), ...hashes];
}
