import { Unevaluable } from "../contract/expression.js";
import { causeOf } from "../explain/service/cause.js";
import type { Fate, Service } from "../explain/service/service.js";
import type { Plan, UnreadablePlan } from "../inputs/plan.js";
import type { CoverageResult, PlanCounts, Unserved } from "../result/coverage.js";
import type { Step } from "../scenario/types.js";
import { named } from "../wording/names.js";
import { Dependencies } from "./dependencies.js";
import { Fixes } from "./fixes.js";
import { Remarks } from "./remarks.js";

type Status = keyof PlanCounts;

/** A plan has the worst status of its steps. */
const RANK: Record<Status, number> = { served: 0, fallback: 1, undecided: 2, dead: 3 };

/** One fleet and policy, and how the plans have fared on it. */
class Side {
  readonly counts: PlanCounts = { served: 0, fallback: 0, dead: 0, undecided: 0 };
  unevaluable?: string;

  constructor(readonly service: Service) {}

  /** A step on which a rule cannot be evaluated has no fate. */
  add(plan: Plan | UnreadablePlan): [status: Status, fates: (Fate | undefined)[]] {
    const fates = "steps" in plan ? plan.steps.map((step) => this.fateOf(step, plan.name)) : [];
    let worst: Status = "steps" in plan ? "served" : "dead";
    for (const fate of fates) {
      const status = fate?.status ?? "undecided";
      if (RANK[status] > RANK[worst]) worst = status;
    }
    this.counts[worst]++;
    return [worst, fates];
  }

  private fateOf(step: Step, plan: string): Fate | undefined {
    try {
      return this.service.fateOf(step);
    } catch (error) {
      if (!(error instanceof Unevaluable)) throw error;
      this.unevaluable ??= `in plan ${named(plan)}: ${error.message}`;
      return undefined;
    }
  }
}

type Findings = Omit<
  CoverageResult,
  "format_version" | "version" | "inputs" | "kind" | "contract" | "fleet" | "against" | "gaps"
>;

/** Takes plans one at a time, and keeps only counts and the steps that are not served. */
export class Survey {
  readonly now: Side;
  readonly before?: Side;
  private readonly totals = { plans: 0, steps: 0, untagged_steps: 0 };
  private readonly rows: Record<"dead" | "fallback", Unserved[]> = { dead: [], fallback: [] };
  private readonly changes: Record<"lost" | "gained", string[]> = { lost: [], gained: [] };
  private readonly dependencies: Dependencies;
  private readonly fixes: Fixes;
  private readonly remarks: Remarks;

  /** With `before`, it also says which plans the change from that to `now` loses and gains. */
  constructor(now: Service, before?: Service) {
    this.now = new Side(now);
    this.before = before && new Side(before);
    this.dependencies = new Dependencies(now);
    this.fixes = new Fixes(now);
    this.remarks = new Remarks(now);
  }

  add(plan: Plan | UnreadablePlan): void {
    const { name } = plan;
    const [status, fates] = this.now.add(plan);
    const [earlier = status] = this.before?.add(plan) ?? [];
    this.totals.plans++;
    if (earlier !== status && earlier !== "undecided" && status !== "undecided")
      this.changes[RANK[status] > RANK[earlier] ? "lost" : "gained"].push(name);
    if ("unreadable" in plan) {
      this.rows.dead.push({ plan: name, step: null, cause: "unreadable", tags: [], message: plan.unreadable });
      return;
    }
    plan.steps.forEach((step, at) => {
      const fate = fates[at];
      this.totals.steps++;
      if (step.required_capabilities.length === 0) this.totals.untagged_steps++;
      if (fate && fate.status !== "served")
        this.rows[fate.status].push({ plan: name, step: step.id, ...causeOf(step, fate, this.now.service) });
    });
    this.dependencies.add(plan.steps, fates, status === "served");
    this.fixes.add(plan.steps, fates);
    this.remarks.add(plan, fates);
  }

  findings(): Findings {
    const { service, counts } = this.now;
    return {
      agents: service.agents.length,
      ...this.totals,
      counts,
      ...(this.before && this.changes),
      dead: this.rows.dead,
      fallbacks: this.rows.fallback,
      critical: this.dependencies.critical(),
      fixes: this.fixes.best(),
      unused_agents: service.unusedAgents().map(({ id }) => id),
      ...this.dependencies.tags(),
      warnings: this.remarks.warnings(),
    };
  }
}
