import type { Contract } from "../../contract/contract.js";
import { valueAt } from "../../contract/expression.js";
import type { Admission } from "../../judge/hooks.js";
import type { State } from "../../judge/state.js";
import type { Agent, Step } from "../../scenario/types.js";
import { KeyTree } from "./key-tree.js";
import { fieldsRead } from "./log-suite.js";

export const [YES, DOUBT, NO] = [1, 2, 3];

const MOST_STEPS = 2000;
const MOST_BYTES = 2 ** 21;
const MOST_GROUPS_SHARED = 12;
const LONGEST_VALUE = 200;
/** For a step whose answers are not cached, this many groups are always tried. Any more come out of the budget. */
const ALWAYS_TRIED = 2;
const BUDGET = { atFirst: 500_000, forEachRow: 0.25 };

/**
 * Caches one admission's answers, such as a rule's, by the field values that it reads. Agents with the same values form a
 * group, so 500 agents in two regions cost two evaluations for each different step.
 */
export class AdmissionMemory {
  /** The group of each agent, by its place in the fleet. */
  readonly groups: number[];
  /** Whether `barsAny` ever ran out of budget. */
  gaveUp = false;
  /** One agent of each group. */
  private readonly examples: Agent[] = [];
  private readonly fields: { name: string; isOwn: boolean }[];
  private readonly steps = new KeyTree<Uint8Array>();
  private readonly sharedLists = new Map<number, number[]>();
  /** How many step values may be cached, and how many are. Steps with a blank field may take as many again. */
  private readonly room: number;
  private cached = 0;
  /** Rises while steps are not found in the cache, as when each has its own amount. Past `MOST_STEPS`, none is looked up. */
  private misses = 0;
  private step?: Step;
  /** For the current step, by group. 0 is not asked yet. */
  private answers?: Uint8Array;

  constructor(
    readonly admission: Admission,
    private readonly state: State,
    contract: Contract,
    private budget = BUDGET.atFirst,
  ) {
    const paths = fieldsRead(admission, "agent").map((name) => `agent.${name}`);
    const known = new Map<string, number>();
    this.groups = state.scenario.agents.map((agent) => {
      const read = JSON.stringify(paths.map((path) => valueAt(path, agent, undefined, 0, contract)));
      if (!known.has(read)) known.set(read, this.examples.push(agent) - 1);
      return known.get(read) as number;
    });
    this.fields = fieldsRead(admission, "step").map((name) => ({
      name,
      isOwn: Object.hasOwn(contract.fields.step, name),
    }));
    this.room = Math.min(MOST_STEPS, MOST_BYTES / this.examples.length);
  }

  /** The groups of the agents at these places. Most sets of tags have the same few, and sharing that list is much faster. */
  groupsAmong(places: number[]): number[] {
    const groups = [...new Set(places.map((place) => this.groups[place] as number))];
    if (this.examples.length > MOST_GROUPS_SHARED) return groups;
    const key = groups.reduce((bits, group) => bits | (1 << group), 0);
    return this.sharedLists.get(key) ?? (this.sharedLists.set(key, groups).get(key) as number[]);
  }

  /** Makes this the step that `answer` and `barsAny` are about. */
  setStep(step: Step): void {
    this.step = step;
    this.budget += BUDGET.forEachRow;
    // A step with a blank field is always cached, since a rule may fail to evaluate on it, and each such failure is slow.
    let hasBlank = false;
    for (const { name, isOwn } of this.fields) hasBlank ||= isOwn && (step.attributes?.[name] ?? null) === null;
    this.answers = this.misses > MOST_STEPS && !hasBlank ? undefined : this.answersFor(step, hasBlank);
    if (!hasBlank) this.misses = this.answers ? Math.max(0, this.misses - 4) : this.misses + 1;
  }

  answer(group: number): number {
    const known = this.answers?.[group];
    if (known) return known;
    const said = this.admission.admits(this.examples[group] as Agent, this.step as Step, this.state);
    const answer = said === "yes" ? YES : said === "no" ? NO : DOUBT;
    if (this.answers) this.answers[group] = answer;
    return answer;
  }

  /** Whether it shuts out one of these groups. Unless it is `thorough`, it says no when the budget is spent. */
  barsAny(groups: number[], thorough: boolean): boolean {
    for (let at = 0; at < groups.length; at++) {
      if (at === ALWAYS_TRIED && !thorough && !this.answers) {
        this.gaveUp ||= this.budget <= 0;
        if (this.budget <= 0) return false;
        this.budget -= groups.length - at;
      }
      const group = groups[at] as number;
      if (this.answer(group) !== NO) continue;
      // It moves to the front of the list, since later rows will most likely shut out the same group.
      for (let from = at; from > 0; from--) groups[from] = groups[from - 1] as number;
      groups[0] = group;
      return true;
    }
    return false;
  }

  private answersFor(step: Step, hasBlank: boolean): Uint8Array | undefined {
    let tree = this.steps;
    for (const { name, isOwn } of this.fields) {
      const value: unknown = isOwn ? step.attributes?.[name] : step[name as keyof Step];
      const key = typeof value === "object" && value !== null ? `\0${JSON.stringify(value)}` : value;
      const isSmall = typeof key !== "string" || key.length <= LONGEST_VALUE;
      const known: KeyTree<Uint8Array> | undefined = isSmall ? tree.find(key) : undefined;
      if (!known && (!isSmall || this.cached >= this.room * (hasBlank ? 2 : 1))) return undefined;
      if (!known) this.cached++;
      tree = known ?? tree.add(key);
    }
    tree.value ??= new Uint8Array(this.examples.length);
    return tree.value;
  }
}
