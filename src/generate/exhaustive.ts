import { fleetOf } from "../judge/fleet.js";
import { stateAfter } from "../judge/state.js";
import { ableAgents } from "../judge/timeline/conditions.js";
import { isOptional } from "../scenario/event-table.js";
import { eventsOf } from "../scenario/events.js";
import { rememberedFor } from "../scenario/remembered.js";
import type { Scenario } from "../scenario/types.js";
import { counted, number } from "../wording/numbers.js";
import { type Family, familyOf, type Shape } from "./exhaustive/shape.js";
import { type Timelines, timelinesOf } from "./exhaustive/timelines.js";
import { TAGS, type Trait } from "./exhaustive/traits.js";
import type { GeneratingSuite } from "./hooks.js";
import type { Numbered } from "./scenario.js";

/** Every scenario within small bounds, up to renaming. */
interface Space {
  count: number;
  /** Smallest first: by agents, then steps, then traits. */
  at: Numbered;
  /** Exactly what is covered, for the report. */
  description: string;
}

/**
 * The sizes of scenario to enumerate, and the most scenarios of each. A scenario gets as many details as fit within
 * that.
 */
const SHAPES: (Shape & { most: number })[] = [
  { agents: 0, steps: 1, most: 200 },
  { agents: 1, steps: 1, most: 20_000 },
  { agents: 1, steps: 2, most: 20_000 },
  { agents: 2, steps: 1, most: 220_000 },
  { agents: 2, steps: 2, most: 30_000 },
  { agents: 3, steps: 1, most: 50_000 },
  { agents: 4, steps: 1, most: 20_000 },
];

export const exhaustiveScenarios: (suite: GeneratingSuite) => Space = rememberedFor(spaceOf);

function spaceOf(suite: GeneratingSuite): Space {
  const { timeline } = suite.contract;
  const frozen = SHAPES.map(({ most, ...shape }) => familyOf(shape, suite, timeline ? most / 10 : most));
  const living = timeline ? shortTimelines(frozen, suite) : [];
  const families = [...frozen, ...living];
  const count = families.reduce((sum, family) => sum + family.count, 0);
  const at = (index: number): Scenario => {
    let left = index;
    for (const family of families) {
      if (left < family.count) return timeline ? submitted(family.at(left)) : family.at(left);
      left -= family.count;
    }
    throw new RangeError(`There are only ${count} scenarios.`);
  };
  return { count, at, description: described(frozen, suite) + describedTimelines(living, suite) };
}

const submitted = (scenario: Scenario): Scenario => ({ ...scenario, events: eventsOf(scenario) });

/** How many timelines there may be of one agent, and of two. */
const MOST_TIMELINES = [150_000, 150_000];

function shortTimelines(frozen: Family[], suite: GeneratingSuite): Timelines[] {
  const family = frozen.find(({ agents, steps }) => agents === 1 && steps === 1) as Family;
  const served = Array.from({ length: family.count }, (_, index) => family.at(index)).filter((scenario) => {
    const state = stateAfter(0, [], scenario, fleetOf(scenario, suite.tagKey));
    return scenario.steps.some((step) => ableAgents(step, state, suite).length > 0);
  });
  const seed = served.find(({ steps }) => steps[0]?.required_capabilities.length) ?? served[0];
  const all = suite.shortTimelines;
  const alphabet = {
    agents: all.flatMap(({ agents = [] }) => agents),
    steps: all.flatMap(({ steps = [] }) => steps),
    waits: [...new Set(all.flatMap(({ waits = [] }) => waits))],
  };
  const events = [...suite.events].filter(isOptional);
  if (alphabet.waits.length === 0 && events.includes("wait")) alphabet.waits.push(1000);
  return seed ? MOST_TIMELINES.map((most, at) => timelinesOf(at + 1, seed, alphabet, events, most)) : [];
}

function describedTimelines(living: Timelines[], { contract }: GeneratingSuite): string {
  if (!contract.timeline) return "";
  const inTurn = " Their steps are submitted in turn.";
  if (!living[0]) return `${inTurn} No other timeline is covered, as no plain agent can take a plain step.`;
  const bounds = living.map(
    ({ agents, events, count }) => `${events} events with ${counted(agents, "agent")} (${number(count)})`,
  );
  return `${inTurn} Besides, every timeline of up to ${bounds.join(" or ")}, each followed by one more step. ${living[0].alphabet}`;
}

function described(families: Family[], suite: GeneratingSuite): string {
  const count = families.reduce((sum, family) => sum + family.count, 0);
  const labels = (traits: Trait[]): string => [...new Set(traits.map(({ label }) => label))].join("; ");
  const bounds = families.map(({ agents, steps, details }) => `${agents}/${steps}/${details}`).join(", ");
  return [
    `${count.toLocaleString("en")} scenarios over ${TAGS.length} tags, one for each that differs by more than the names of its agents and tags.`,
    `Agents/steps/most details: ${bounds}.`,
    `Combined in every way: ${labels(suite.freeTraits)}.`,
    `A detail is one of: ${labels(suite.details)}.`,
    "Not covered: anything larger, any other value, name or order of a list, and the other namings of the same agents, under which a tie that is broken by id would fall differently.",
  ].join(" ");
}
