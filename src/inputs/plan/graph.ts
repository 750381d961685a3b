import { withAfter } from "../../scenario/events.js";
import type { Step } from "../../scenario/types.js";
import { inside, refuseAt, type Source } from "../syntax/source.js";
import { describeValue, quote } from "../wording.js";

/** A step of a plan, thought or not. `dependsOn` is the value under its `depends_on` or `after`, if it has one. */
export interface Planned {
  step: Step;
  isThought: boolean;
  dependsOn: Source | undefined;
}

/**
 * The routed steps of a plan, each with its `after`. They keep their order, except that a step is moved ahead of one that
 * depends on it, since a timeline must submit it first.
 */
export function inOrderOfDependence(plan: Planned[]): Step[] {
  const byId = new Map(plan.map((planned) => [planned.step.id, planned]));
  /** For each step that is placed, the routed steps that it stands for: itself, or what a thought depends on. */
  const placed = new Map<Planned, string[]>();
  const steps: Step[] = [];
  // A plan may be one chain of thousands of steps, which is too deep for recursion.
  const path: { planned: Planned; needs: Planned[]; next: number }[] = [];
  const onPath = new Set<Planned>();
  const visit = (planned: Planned): void => {
    if (placed.has(planned)) return;
    if (onPath.has(planned)) refuseCycle([...onPath].slice([...onPath].indexOf(planned)));
    onPath.add(planned);
    path.push({ planned, needs: dependenciesOf(planned, plan, byId), next: 0 });
  };
  for (const first of plan) {
    visit(first);
    for (let last = path.at(-1); last; last = path.at(-1)) {
      const { planned, needs } = last;
      const need = needs[last.next++];
      if (need) {
        visit(need);
        continue;
      }
      const after = [...new Set(needs.flatMap((other) => placed.get(other) ?? []))];
      placed.set(planned, planned.isThought ? after : [planned.step.id]);
      if (!planned.isThought) steps.push(withAfter(planned.step, after));
      onPath.delete(planned);
      path.pop();
    }
  }
  return steps;
}

/** An entry is a step's id. A number that is no id is a place in the plan, counted from 0 with the thoughts. */
function dependenciesOf({ step, dependsOn }: Planned, plan: Planned[], byId: Map<string, Planned>): Planned[] {
  if (!dependsOn || dependsOn.value === null || dependsOn.value === "") return [];
  const { value } = dependsOn;
  const entries = Array.isArray(value) ? value.map((_, at) => inside(dependsOn, at)) : [dependsOn];
  return entries.map((entry) => {
    const name = entry.value;
    if (typeof name !== "string" && typeof name !== "number") {
      return refuseAt(entry, [], `expected a step's id, found ${describeValue(name)}.`);
    }
    // In a plan whose steps are numbered 1, 2, 3, a 0 or a 7 is a slip and not a place.
    const isPlace = typeof name === "number" && !/^\d+$/.test(step.id);
    const found = byId.get(String(name)) ?? (isPlace ? plan[name] : undefined);
    if (found) return found;
    const hint = isPlace ? ` Its steps are counted from 0 to ${plan.length - 1}.` : "";
    return refuseAt(
      entry,
      [],
      `${quote(step.id)} depends on ${quote(String(name))}, and the plan has no such step.${hint}`,
    );
  });
}

const MOST_NAMED = 8;

function refuseCycle(cycle: Planned[]): never {
  const [first, ...others] = cycle.map(({ step }) => quote(step.id));
  const shown = others.length > MOST_NAMED ? [...others.slice(0, MOST_NAMED), "further steps"] : others;
  const chain = others.length === 0 ? "itself" : [...shown, first].join(", which depends on ");
  return refuseAt(cycle[0]?.dependsOn as Source, [], `${first} depends on ${chain}, so it could never start.`);
}
