import { expect, test } from "vitest";
import { parseContract } from "../features/index.js";
import { withDefaults } from "../scenario/defaults.js";
import { asSent } from "./as-sent.js";

const fields = { agent: { region: ["eu"], constructor: [1] }, step: { tenant: ["acme"] } };
const scenario = withDefaults({
  agents: [{ id: "a", attributes: { region: "us", extra: 1 } }],
  steps: [{}],
  events: [{ type: "join", agent: { id: "b" } }],
});

test("every declared field is sent, also for an agent that joins", () => {
  const { agents, steps, events } = asSent(parseContract({ fields, timeline: {} }))(scenario);
  expect([agents[0], steps[0], events[0].agent].map(({ attributes }) => attributes)).toEqual([
    { region: "us", constructor: null, extra: 1 },
    { tenant: null },
    { region: null, constructor: null },
  ]);
});

test("no attributes are added without fields, and no events are sent without a timeline", () => {
  const { events: _, ...rest } = scenario;
  expect(asSent(parseContract("full"))(scenario)).toStrictEqual(rest);
  expect(asSent(parseContract({ fields }))(scenario)).not.toHaveProperty("events");
});
