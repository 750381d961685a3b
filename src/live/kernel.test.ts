import { describe, expect, test } from "vitest";
import { parseContract } from "../features/index.js";
import { builtIn } from "../routers/built-in.js";
import { withDefaults } from "../scenario/defaults.js";
import { runKernel } from "./kernel.js";
import { sampleScenario } from "./sample.js";

const sample = (contract) => sampleScenario(parseContract(contract)).value;
const counts = ({ steps }) => steps.map((step) => [step.boots.length, step.messages_before_work, step.messages]);

test("a cold auction step on the roster boots five agents and asks each, and later steps boot none", async () => {
  const seen = await runKernel("auction", sample("auction"));
  expect(counts(seen)).toEqual([
    [5, 5, 6],
    [0, 5, 6],
    [0, 5, 6],
  ]);
  expect(seen.answer.decisions).toEqual(builtIn("auction").route(sample("auction")));
});

test("the dispatcher boots the one that it chose, and no agent hears a word before the choice", async () => {
  const seen = await runKernel("cambrian", sample("adr-0100"));
  expect(counts(seen)).toEqual(Array(3).fill([1, 0, 1]));
  expect(seen.steps.map(({ boots }) => boots)).toEqual([["analyst_agent"], ["terminal_agent"], ["calculator_agent"]]);
  expect(seen.steps[0]).toMatchObject({ selection_ms: expect.any(Number), work_ms: expect.any(Number) });
});

test("a late bid is lost, the earlier of two equal bids wins, and a warm bidder is not booted", async () => {
  const scenario = withDefaults({
    agents: [
      { id: "__proto__", bid: { otherwise: 0.6, reply_ms: 2 }, warm: true },
      { id: "late", bid: { otherwise: 0.9, reply_ms: 600_000 } },
      { id: "quick; exit $(x)", bid: { otherwise: 0.6, reply_ms: 1 } },
    ],
    steps: [{}],
    policy: { bid_timeout_ms: 20 },
  });
  const { answer, steps } = await runKernel("auction", scenario);
  expect(answer.decisions).toEqual(builtIn("auction").route(scenario));
  expect(steps).toMatchObject([{ agent: "quick; exit $(x)", boots: ["late", "quick; exit $(x)"], messages: 4 }]);
});

test("under recovery, each attempt boots an agent and is handed the work", async () => {
  const scenario = withDefaults({
    agents: [{ id: "a" }, { id: "b" }, { id: "c" }],
    steps: [{ rejects: ["a"] }],
    policy: { recovery: true },
  });
  expect((await runKernel("reference", scenario)).steps).toMatchObject([
    { agent: "b", boots: ["a", "b"], messages: 2 },
  ]);
});

test("a scenario that needs too many processes is refused before one starts", async () => {
  const agents = Array.from({ length: 65 }, (_, at) => ({ id: `a${at}` }));
  const scenario = withDefaults({ agents, steps: [{}], policy: { max_candidates: 0 } });
  await expect(runKernel("auction", scenario)).rejects.toThrow("limit of 64 agent processes");
});

describe("the teaching market, with live prices", () => {
  const budget = "over-budget";
  const skill = "missing-skill";
  const away = "unavailable";
  test.each([
    [3, "nobody", 5, ["check", "approve"], [[skill, budget], [budget]]],
    [6, "nobody", 15, [], [[skill], []]],
    [6, "cheap", 18, [], [[away, skill], []]],
    [6, "premium", 9, ["approve"], [[skill], [away]]],
    [3, "cheap", 3, ["retrieve", "check", "approve"], [[away, skill, budget], [budget]]],
  ])("a cap of %i without %s commits %i credits", async (cap, absent, credits, unassigned, approvalReasons) => {
    const market = sample("market");
    const scenario = {
      ...market,
      agents: market.agents.map((agent) => ({ ...agent, available: agent.id !== absent })),
      policy: { ...market.policy, budget_per_task: cap },
    };
    const { answer, steps } = await runKernel("market", scenario);
    const prices = answer.decisions.map(
      ({ agent, offers }) => offers.find((offer) => offer.agent === agent)?.price ?? 0,
    );

    expect(prices.reduce((sum, price) => sum + price)).toBe(credits);
    expect(steps.filter(({ agent }) => agent === null).map(({ step }) => step)).toEqual(unassigned);
    expect(answer.decisions[3].offers.map(({ rejected }) => rejected)).toEqual(approvalReasons);
    // Eight solicitations, no boot and no work.
    expect(counts({ steps })).toEqual(Array(4).fill([0, 2, 2]));
    expect(answer.decisions).toEqual(builtIn("market").route(scenario));
  });
});
