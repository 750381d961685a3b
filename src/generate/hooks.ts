import type { Gathered } from "../judge/gathered.js";
import type { JudgingSuite } from "../judge/hooks.js";
import type { Agent, Policy, Scenario, Step } from "../scenario/types.js";
import type { ShrinkingSuite } from "../shrink/hooks.js";
import type { Draw } from "./draw.js";
import type { Alphabet } from "./exhaustive/timelines.js";
import type { Trait } from "./exhaustive/traits.js";
import type { Script } from "./timeline/script.js";

/** What a feature may tell the generators. */
export interface Generating {
  /**
   * Called once for each scenario, before any of it is drawn. A feature should sit out many: a pin or a generalist in
   * every scenario would hide the faults that show only without one.
   */
  generate?(setting: Setting): Additions | undefined;
  /** For `--exhaustive`: the traits that are combined in every way, and those of which a scenario has only a few. */
  freeTraits?: Trait[];
  details?: Trait[];
  /** For `--exhaustive`: fills in what even an agent or a step with no trait must have. */
  blank?(scenario: Scenario): void;
  /** For `--exhaustive` under a timeline. */
  shortTimelines?: Alphabet;
}

export type GeneratingSuite = Gathered<Generating> & ShrinkingSuite & JudgingSuite;

/** The user's own parts of a scenario. They are used as they are, and the rest is generated round them. */
export interface Given {
  agents?: Agent[];
  plans?: Step[][];
  policy?: Policy;
  /** Whole scenarios, such as those that exploring an app led to. With these, none is generated. */
  scenarios?: Scenario[];
}

/** One way to draw the tags that a step asks for, and how often it is taken beside the others. */
export type Way = [weight: number, tags: () => string[]];

/** What a `Way` can build on. */
export interface Planner {
  /** Some of the tags that one agent declares. */
  known(): string[];
  /** This tag, alone or after known ones. */
  beside(tag: string): string[];
}

/**
 * The small stock of tags and ids from which one scenario is drawn, so that its agents and steps overlap. Features may
 * change it.
 */
export interface Setting {
  draw: Draw;
  given: Given;
  /** The tags in play. Agents declare most of them. */
  tags: string[];
  /** Whether those are the user's own, to which nothing is added. */
  ownTags: boolean;
  /** Tags that a planner may ask for though they are not in play. */
  spareTags: readonly string[];
  /** Tags that a planner or a setting may name though hardly anyone declares them. */
  oddTags: string[];
  /** Writes a tag as one agent, step or setting spells it. */
  spell(tag: string): string;
  /** Ids that some of the agents should have. */
  agentIds: string[];
  stepIds: string[];
  additions: Gathered<Additions>;
}

/** A feature's share of one scenario. Each changes its part in place, unless that part is the user's own. */
export interface Additions {
  policy?(policy: Policy): void;
  /** Before the tags are shuffled and spelt. */
  manifest?(tags: string[]): void;
  agent?(agent: Agent, neighbour: Agent | undefined): void;
  /** More ways for a planner to write a step's tags. The usual ways weigh about 80 together. */
  asks?(planner: Planner, policy: Policy): Way[];
  step?(step: Step, agents: Agent[], policy: Policy): void;
  /** Last, with the whole scenario. It must not change the user's own parts. */
  finish?(scenario: Scenario): Scenario;
  /** Under a contract with a timeline, which is then written with that scenario's agents and steps. */
  script?: Script;
}
