import type { Suite } from "../../features/suite.js";
import { expectationOf } from "../../judge/expectation.js";
import { fleetOf } from "../../judge/fleet.js";
import { judge } from "../../judge/judge.js";
import { type State, stateAfter } from "../../judge/state.js";
import type { Agent, Scenario, Step } from "../../scenario/types.js";
import { concludeRecorded, type Examination } from "../examine.js";
import { AdmissionMemory, DOUBT, NO, YES } from "./admission-memory.js";
import { KeyTree } from "./key-tree.js";
import { spellingAsTheRules } from "./log-suite.js";

/** What is cached for the steps that have the same tags and the same pin. Agents go by their place in the fleet. */
interface TagSet<Verdict> {
  /** The agents whose tags match, as a list and as a bit for each agent, so that many of them fit in the processor's cache. */
  matching: number[];
  matches: Uint8Array;
  /** For each admission, the groups that those agents are in. */
  groups: number[][];
  verdicts: KeyTree<Verdict>;
}

/** Roughly, in bytes. Past it, the cache is emptied. */
const MOST_CACHED = 2 ** 24;
const [TAG_SET_BYTES, NODE_BYTES] = [600, 200];
/** Each admission takes three bits of a key, which must stay a small integer. */
const FULL_KEY = 2 ** 27;
const NOBODYS_TAG = "a-tag-that-no-agent-has";

/**
 * Judges one decision after another against one fleet. The real judge looks at every agent, which is too slow for a million
 * rows. But two rows get the same verdict if they ask for the same tags and every rule answers alike on them, so only the
 * first such row is judged. `keep` turns its examination into the verdict that is cached.
 */
export class LogJudge<Verdict> {
  private readonly state: State;
  private readonly tagsOnly: Suite;
  private readonly respelt: (step: Step) => Step;
  private readonly places: Map<string, number>;
  private readonly admissions: AdmissionMemory[];
  private tagSets = new KeyTree<TagSet<Verdict>>();
  private cachedBytes = 0;

  constructor(
    private readonly base: Scenario,
    private readonly suite: Suite,
    private readonly keep: (examination: Examination, agent: Agent, step: Step, state: State) => Verdict,
    budget?: number,
  ) {
    this.state = stateAfter(0, [], base, fleetOf(base, suite.tagKey));
    this.tagsOnly = { ...suite, admissions: [], fallback: [] };
    this.respelt = spellingAsTheRules(suite.contract);
    this.places = new Map(base.agents.map(({ id }, place) => [id, place]));
    this.admissions = suite.admissions.map((one) => new AdmissionMemory(one, this.state, suite.contract, budget));
  }

  /**
   * A rule counts as held on a row only if it shut some agent out there. These are the rules for which the search for
   * such an agent took too long, so their "held" may be too low. The chosen agent is always tested, so no breach is missed.
   */
  get undercounted(): string[] {
    return this.admissions.filter(({ gaveUp }) => gaveUp).map(({ admission }) => admission.id);
  }

  /** Undefined if the fleet has no such agent. */
  verdictOn(logged: Step, agent: string): Verdict | undefined {
    const step = this.respelt(logged);
    const place = this.places.get(agent);
    if (place === undefined) return undefined;
    const tagSet = this.tagSetOf(step);
    for (const admission of this.admissions) admission.setStep(step);
    const known = this.cacheEntry(place, tagSet, false).value;
    if (known !== undefined) return known;
    // The lookup above may have skipped agents to save time. The judge skips none, so its verdict goes under a thorough key.
    const entry = this.cacheEntry(place, tagSet, true);
    entry.value ??= this.keep(this.examine(step, agent), this.base.agents[place] as Agent, step, this.state);
    return entry.value;
  }

  /** The judge's own finding, with no cache. */
  examine(step: Step, agent: string): Examination {
    const { base, suite, state } = this;
    const { fleet } = state;
    const withTags = (required_capabilities: string[]): Examination =>
      concludeRecorded(
        judge({ ...base, steps: [{ ...step, required_capabilities }] }, { decisions: [{ agent }] }, suite, fleet),
      );
    const tags = step.required_capabilities;
    const asWritten = withTags(tags);
    if (asWritten.counterexamples.length > 0 || !asWritten.judgement.outside.includes("spelling")) return asWritten;
    // The contract does not say whether `Billing` is the fleet's `billing` or a tag that nobody has. A decision that is
    // wrong either way is a breach all the same.
    const respelt = tags.map((tag) => fleet.vocabulary.get(fleet.key(tag))?.[0] ?? tag);
    const asTheFleets = withTags(respelt);
    const asUnknown = withTags(tags.map((tag, at) => (tag === respelt[at] ? tag : NOBODYS_TAG)));
    return asTheFleets.counterexamples.length > 0 && asUnknown.counterexamples.length > 0 ? asTheFleets : asWritten;
  }

  /** The key is what each admission says of the chosen agent, and whether it shuts out any agent whose tags match. */
  private cacheEntry(place: number, tagSet: TagSet<Verdict>, thorough: boolean): KeyTree<Verdict> {
    const { admissions } = this;
    const matches = ((tagSet.matches[place >> 3] as number) & (1 << (place & 7))) !== 0;
    let tree = tagSet.verdicts;
    let key = 1;
    let eligible = matches;
    for (let at = 0; at < admissions.length; at++) {
      const admission = admissions[at] as AdmissionMemory;
      const answer = admission.answer(admission.groups[place] as number);
      eligible &&= answer === YES;
      // An admission that is in doubt about the chosen agent is not judged, so the other agents do not matter to it.
      const bars =
        answer !== DOUBT && ((matches && answer === NO) || admission.barsAny(tagSet.groups[at] as number[], thorough));
      if (key >= FULL_KEY) [tree, key] = [this.below(tree, key), 1];
      key = key * 8 + answer * 2 + (bars ? 1 : 0);
    }
    tree = this.below(tree, key);
    if (eligible) return tree;
    // If nobody was eligible, a fallback may be allowed. And if the agent's tags do not match, they decide what is blamed.
    tree = this.below(tree, this.isAnyEligible(tagSet));
    return matches ? tree : this.below(tree, place);
  }

  private isAnyEligible({ matching }: TagSet<Verdict>): boolean {
    return matching.some((place) => this.admissions.every((one) => one.answer(one.groups[place] as number) === YES));
  }

  private tagSetOf(step: Step): TagSet<Verdict> {
    if (this.cachedBytes > MOST_CACHED) [this.tagSets, this.cachedBytes] = [new KeyTree(), 0];
    let tree = this.tagSets;
    for (const tag of step.required_capabilities) tree = this.below(tree, tag);
    if (step.preferred_agent !== undefined) {
      for (const key of [true, step.preferred_agent, step.agent_pin]) tree = this.below(tree, key);
    }
    tree.value ??= this.newTagSet(step);
    return tree.value;
  }

  private newTagSet(step: Step): TagSet<Verdict> {
    const ids = expectationOf(step, this.state, this.tagsOnly).matching.keys();
    const matching = [...ids].map((id) => this.places.get(id) as number);
    const matches = new Uint8Array(Math.ceil(this.places.size / 8));
    for (const place of matching) (matches[place >> 3] as number) |= 1 << (place & 7);
    const groups = this.admissions.map((one) => one.groupsAmong(matching));
    this.cachedBytes +=
      TAG_SET_BYTES + matches.length + 8 * groups.reduce((sum, { length }) => sum + length, matching.length);
    return { matching, matches, groups, verdicts: new KeyTree() };
  }

  private below<T>(tree: KeyTree<T>, key: unknown): KeyTree<T> {
    const known = tree.find(key);
    if (known) return known;
    this.cachedBytes += NODE_BYTES + (typeof key === "string" ? key.length : 0);
    return tree.add(key);
  }
}
