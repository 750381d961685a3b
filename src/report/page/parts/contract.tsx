import type { WrittenContract } from "../../../contract/contract.js";
import { parseContract } from "../../../features/index.js";
import type { Fact } from "../../summary/table.js";
import { valueText } from "../../terminal/scenario.js";
import { Facts } from "./facts.js";
import { DataTable } from "./table.js";

/** A contract that is a map, as the section of a page. One that is a preset is said in full by its name. */
export function contractSection(written: WrittenContract) {
  if (typeof written === "string") return undefined;
  const { rules, skip, handoffs } = parseContract(written);
  const { rules: _rules, fields = {}, skip: _skip, ...options } = written;
  const facts: Fact[] = [
    // Every default of `handoffs` is a promise too.
    ...Object.entries({ ...options, ...(handoffs && { handoffs }) }).flatMap(([key, value]) =>
      linesOf(value).map((line): Fact => [key, line]),
    ),
    ...Object.entries(fields).flatMap(([owner, declared]) =>
      Object.entries(declared).map(
        ([name, values]): Fact => [
          "fields",
          `${owner}.${name}: ${Array.isArray(values) ? valueText(values) : rangeText(values)}`,
        ],
      ),
    ),
    ...skip.map((id): Fact => ["skip", `${id} is not judged`]),
  ];
  const rows = rules.map(({ id, summary = "", require }) => [id, summary, <code key={id}>{require}</code>]);
  return {
    id: "contract",
    title: "Contract",
    lead: "What the router promises.",
    body: (
      <div class="card stack listing">
        {rows.length > 0 && <DataTable head={["rule", "summary", "requires"]} rows={rows} />}
        <Facts facts={facts} />
      </div>
    ),
  };
}

/** A map, such as `timeline`, has a line for each of its keys. */
function linesOf(value: unknown): string[] {
  const parts = typeof value === "object" && value !== null && !Array.isArray(value) ? Object.entries(value) : [];
  return parts.length > 0 ? parts.map(([key, part]) => `${key}: ${valueText(part)}`) : [valueText(value)];
}

function rangeText({ min, max, step = 1 }: { min: number; max: number; step?: number }): string {
  return `${min} to ${max}, in steps of ${step}`;
}

/** What a rule means, in its owner's words. */
export function ruleSummary(id: string, written: WrittenContract): string | undefined {
  return typeof written === "string" ? undefined : written.rules?.find((rule) => rule.id === id)?.summary;
}
