import { expect, test } from "vitest";
import { check } from "../../src/engine/check.js";
import { parseContract } from "../../src/features/index.js";
import { problemsOf } from "../../src/result/problems.js";
import { frameworkFaults } from "../../src/routers/faults/framework/index.js";
import { framework } from "../../src/routers/framework/framework.js";

/** The line that each problem's hint would add, when a framework is checked under the default contract. */
async function hintsFor(route) {
  const run = await check({ spec: { target: "it", route }, contract: parseContract({ handoffs: {} }), runs: 31 });
  return problemsOf(run).map(({ lead }) => lead.suggestion?.line);
}

const sound = (handoffs) => framework(parseContract({ handoffs }), []);

test.each([
  [{ control: "return" }, "handoffs: { control: return }"],
  [{ parallel: "all" }, "handoffs: { parallel: all }"],
])("a framework that keeps %j is told the key", async (keys, line) => {
  expect(await hintsFor(sound(keys))).toEqual([line]);
});

test("a framework in which only the start agent chooses is told that it is a star", async () => {
  const star = ({ agents, ...scenario }, model) => {
    const others = agents.map(({ id }) => id).filter((id) => id !== scenario.start);
    const listedBy = ({ id, handoffs }) =>
      id === scenario.start ? others : handoffs.filter((to) => to === scenario.start);
    return sound({})({ ...scenario, agents: agents.map((agent) => ({ ...agent, handoffs: listedBy(agent) })) }, model);
  };
  expect(await hintsFor(star)).toContain("handoffs: { topology: star }");
});

test.each(["no-second-visit", "lookup-in-whole-fleet"])(
  "%s is a bug under any design, and gets no hint",
  async (name) => {
    const fault = frameworkFaults.find((one) => one.name === name);
    expect(await hintsFor(framework(parseContract({ handoffs: {} }), [fault]))).toEqual([undefined]);
  },
);
