import { groupBy } from "../../explain/group.js";
import { causeInWords } from "../../explain/service/cause.js";
import type { CoverageResult, Fix, PlanCounts, Unserved } from "../../result/coverage.js";
import { gapInWords } from "../../result/gaps.js";
import { firstFew, named } from "../../wording/names.js";
import { counted, number } from "../text.js";
import { type Fact, present, type Table } from "./table.js";

/** The steps that are not served for one and the same reason. */
export interface Reason {
  status: "dead" | "fallback";
  cause: Unserved["cause"];
  why: string;
  plans: string[];
  steps: Unserved[];
}

/** Most plans first. */
function reasonsOf(rows: Unserved[], status: Reason["status"]): Reason[] {
  const keyOf = ({ cause, tags, agents, rules }: Unserved): string =>
    JSON.stringify([cause, cause === "pin" ? agents : tags.toSorted(), rules]);
  return [...groupBy(rows, keyOf).values()]
    .map((steps): Reason => {
      const [first] = steps as [Unserved];
      const plans = [...new Set(steps.map(({ plan }) => plan))];
      return { status, cause: first.cause, why: causeInWords(first), plans, steps };
    })
    .sort((a, b) => b.plans.length - a.plans.length);
}

/** What fails the run: the reasons for the dead plans or, in a gate, for the lost ones. */
export function failingReasons({ dead, fallbacks, lost }: CoverageResult): Reason[] {
  if (!lost) return reasonsOf(dead, "dead");
  const names = new Set(lost);
  const died = dead.filter(({ plan }) => names.has(plan));
  for (const { plan } of died) names.delete(plan);
  const fell = fallbacks.filter(({ plan }) => names.has(plan));
  return [...reasonsOf(died, "dead"), ...reasonsOf(fell, "fallback")];
}

/** One reason as a sentence, for an annotation or a test's message. */
export function reasonText({ status, why, plans, steps }: Reason): string {
  const fate = status === "dead" ? "Dead" : "Only a fallback";
  const detail = steps[0]?.message ? ` ${steps[0].message}` : "";
  return `${fate} in ${counted(plans.length, "plan")}: ${why}. See ${firstFew(plans)}.${detail}`;
}

export function fixText(fix: Fix): string {
  if ("alias" in fix) return `alias ${named(fix.alias.from)} to ${named(fix.alias.to)}`;
  return `give ${named(fix.add.agent)} the tag ${named(fix.add.tag)}`;
}

/** The other ways to mend the same tag would crowd out the next thing to mend. */
function bestForEachTag(fixes: Fix[]): Fix[] {
  return [...groupBy(fixes, (fix) => ("alias" in fix ? fix.alias.from : fix.add.tag)).values()].map(([best]) => best);
}

export interface CoverageTable extends Table {
  id: "lost" | "dead" | "fallbacks" | "fixes" | "critical";
  title: string;
}

/** The tables that have rows, the weightiest first. In a gate, the dead and the fallbacks leave out the lost plans. */
export function coverageTables(result: CoverageResult): CoverageTable[] {
  const { dead, fallbacks, fixes, critical, lost } = result;
  const isLost = new Set(lost);
  const others = (rows: Unserved[]): Unserved[] => rows.filter(({ plan }) => !isLost.has(plan));
  const tables: CoverageTable[] = [
    reasonTable("lost", "Lost plans", lost ? failingReasons(result) : []),
    reasonTable("dead", lost ? "Dead before the change too" : "Dead plans", reasonsOf(others(dead), "dead")),
    reasonTable("fallbacks", "Steps that fall back", reasonsOf(others(fallbacks), "fallback")),
    {
      id: "fixes",
      title: "Fixes to review",
      head: ["plans", "would be served by this change alone"],
      rows: bestForEachTag(fixes).map((fix) => [number(fix.plans), fixText(fix)]),
      figures: [0],
    },
    {
      id: "critical",
      title: "Critical agents",
      head: ["plans", "would not be served without"],
      rows: critical.map(({ agent, plans }) => [number(plans), named(agent)]),
      figures: [0],
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function reasonTable(id: CoverageTable["id"], title: string, reasons: Reason[]): CoverageTable {
  const rows = reasons.map(({ status, cause, why, plans, steps }) => {
    const { plan, step, message } = steps[0] as Unserved;
    const fate = id === "lost" ? (status === "dead" ? "now dead: " : "now falls back: ") : "";
    const example = step === null ? plan : `${plan}, step ${step}`;
    return [number(plans.length), cause, fate + (message ?? why), example];
  });
  return { id, title, head: ["plans", "cause", "why", "first in"], rows, figures: [0] };
}

export function countsText({ served, fallback, dead, undecided }: PlanCounts): string {
  const rest = undecided > 0 ? `, ${number(undecided)} undecided` : "";
  return `${number(served)} served, ${number(fallback)} falling back, ${number(dead)} dead${rest}`;
}

export function coverageFacts(result: CoverageResult): Fact[] {
  const { counts, against, gained = [], unused_agents, unused_tags, untagged_steps, steps } = result;
  return present([
    ["before", against && countsText(against.counts)],
    [against ? "now" : "plans", countsText(counts)],
    ["gained", firstFew(gained)],
    ["untagged", untagged_steps > 0 ? `${number(untagged_steps)} of ${counted(steps, "step")}` : undefined],
    ["unused agents", firstFew(unused_agents)],
    ["unused tags", firstFew(unused_tags)],
  ]);
}

/** What a reader must know to take the answer for what it is. */
export function coverageNotes({ gaps, warnings }: CoverageResult): string[] {
  return [...gaps.map(gapInWords), ...warnings];
}
