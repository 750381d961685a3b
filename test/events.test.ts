// What every row of the table of events gets with no work of its own. A new row is tested here as soon as it is added.
import { describe, expect, test } from "vitest";
import { timelineAdapter } from "../src/adapter/timeline-adapter.js";
import { explainTimeline } from "../src/explain/timeline.js";
import { parseContract, suiteOf } from "../src/features/index.js";
import { randomScenarios } from "../src/generate/scenario.js";
import { keeping } from "../src/routers/keeping.js";
import { compact } from "../src/scenario/compact.js";
import { withDefaults } from "../src/scenario/defaults.js";
import { EVENT_TYPES } from "../src/scenario/event-table.js";
import { agentIn, stepsIn } from "../src/scenario/events.js";
import { renameAgents, renameSteps } from "../src/scenario/rename.js";
import { scenarioSchema } from "../src/scenario/schema.js";
import { firstFlaw, repaired } from "../src/scenario/validity.js";
import { shrink } from "../src/shrink/shrink.js";

/** Add a key here if an event cannot be had without it. */
const contract = parseContract({ timeline: { events: EVENT_TYPES, queue: "fifo", heartbeat: {} } });
const suite = suiteOf(contract);
const at = randomScenarios(suite, 1);
const drawn = Array.from({ length: 100 }, (_, index) => at(index));

describe.each(EVENT_TYPES)("the event %s", (type) => {
  const isOwn = (event) => event.type === type;
  const [scenario] = drawn.filter(({ events }) => events.some(isOwn)).sort((a, b) => a.events.length - b.events.length);

  test("is generated, and is stored and read back whole", () => {
    expect(firstFlaw(scenario)).toBeUndefined();
    expect(withDefaults(scenarioSchema.parse(JSON.parse(JSON.stringify(compact(scenario)))))).toEqual(scenario);
  });

  test("is renamed, and survives the repair that follows", () => {
    const namesIn = ({ events }) => events.filter(isOwn).map((event) => stepsIn(event).concat(agentIn(event) ?? []));
    const rename = (id) => `new ${id}`;
    const renamed = repaired(renameSteps(renameAgents(scenario, rename), rename));
    expect(namesIn(renamed)).toEqual(namesIn(scenario).map((names) => names.map(rename)));
  });

  test("is kept by the shrinker when a failure needs it, with at most one event that makes it possible", async () => {
    const { events } = await shrink(scenario, async ({ events }) => events.some(isOwn), { suite });
    expect(events.filter(isOwn)).toHaveLength(1);
    expect(events.length).toBeLessThanOrEqual(2);
  });

  test("is played lawfully by the reference pool, and explained", () => {
    const explained = explainTimeline(scenario, keeping(contract)(scenario), contract);
    expect([explained.unlawful, explained.length]).toEqual([undefined, scenario.events.length]);
    expect(explained.at(scenario.events.findIndex(isOwn)).text).toMatch(new RegExp(`^${type}`));
  });
});

test("an adapter is told of each event by a function of its name", async () => {
  const called = new Set(["burst", "wait"]);
  const adapter = timelineAdapter(({ scenario: { agents } }) => ({
    ...Object.fromEntries(EVENT_TYPES.map((type) => [type, () => void called.add(type)])),
    submit: () => called.add("submit") && agents[0]?.id,
  }));
  for (const scenario of drawn.slice(0, 40)) await adapter(scenario);
  expect([...called].sort()).toEqual(EVENT_TYPES.toSorted());
});
