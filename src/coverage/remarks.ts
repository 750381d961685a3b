import { howToAdd } from "../contract/contract.js";
import type { Fate, Service } from "../explain/service/service.js";
import type { Plan } from "../inputs/plan.js";
import type { Step } from "../scenario/types.js";
import { named } from "../wording/names.js";
import { counted } from "../wording/numbers.js";
import { isSurely } from "./dependencies.js";

/** Asking for an obstacle searches the whole fleet, and one example of each is all that is wanted. */
const MOST_ASKED = 100;

/** Warnings where the answer rests on something that the contract leaves open. */
export class Remarks {
  private readonly lacking = new Map<string, string>();
  private readonly asked = { unserved: 0, pinned: 0 };
  private readonly doubted = { steps: 0, first: "" };
  private readonly empty = { plans: 0, first: "" };

  constructor(private readonly service: Service) {}

  add({ name, steps }: Plan, fates: (Fate | undefined)[]): void {
    if (steps.length === 0 && this.empty.plans++ === 0) this.empty.first = name;
    steps.forEach((step, at) => {
      const fate = fates[at];
      if (fate?.doubted && this.doubted.steps++ === 0) {
        const verdict = this.service.roster.verdictOn(fate.doubted, step);
        const reason = "by" in verdict && verdict.by.reason(fate.doubted, step, this.service.state);
        this.doubted.first = `${named(fate.doubted.id)}, which ${reason}`;
      }
      const hasIdlePin =
        step.preferred_agent && step.agent_pin.toLowerCase() === "hard" && fate?.situation !== "pinned";
      const kind = hasIdlePin ? "pinned" : fate && fate.status !== "served" && "unserved";
      if (kind && this.asked[kind]++ < MOST_ASKED) isSurely(() => this.noteObstacle(step, name));
    });
  }

  warnings(): string[] {
    const { doubted, empty } = this;
    return [
      ...this.lacking.values(),
      doubted.steps > 0 &&
        `Counted as served: ${counted(doubted.steps, "step")} whose only agents a router may pass over, such as ${doubted.first}.`,
      empty.plans > 0 &&
        `Counted as served: ${counted(empty.plans, "plan")} with no step to route, such as ${named(empty.first)}.`,
    ].filter((warning) => warning !== false);
  }

  private noteObstacle(step: Step, plan: string): boolean {
    const feature = this.service.obstacleTo(step)?.lacks;
    // A soft pin makes nobody eligible.
    if (!feature || this.lacking.has(feature) || (feature.endsWith("pins") && step.agent_pin.toLowerCase() !== "hard"))
      return false;
    const advice = `If your router has it, ${howToAdd(feature, this.service.suite.contract.written)}.`;
    const place = `step ${named(step.id)} of plan ${named(plan)}`;
    this.lacking.set(feature, `The contract lacks \`${feature}\`, which may matter to ${place}. ${advice}`);
    return true;
  }
}
