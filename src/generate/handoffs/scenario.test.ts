import { describe, expect, test } from "vitest";
import { parseContract, suiteOf } from "../../features/index.js";
import { allowedAfter } from "../../judge/handoffs/allowed.js";
import { compact } from "../../scenario/compact.js";
import { withDefaults } from "../../scenario/defaults.js";
import { isProbe } from "../../scenario/handoffs/moves.js";
import { fitsTopology } from "../../scenario/handoffs/topology.js";
import { scenarioSchema } from "../../scenario/schema.js";
import { firstFlaw } from "../../scenario/validity.js";
import { simplerScenarios } from "../../shrink/shrink.js";
import { randomScenarios } from "../scenario.js";
import { TWIN_IDS } from "./ids.js";

const generated = (contract, count = 240) => [...Array(count).keys()].map(randomScenarios(suiteOf(contract), 7));

const SHAPES = ["graph", "star", "tree"].flatMap((topology) =>
  ["transfer", "return"].map((control) => ({ topology, control })),
);

describe.each(SHAPES)("$topology, $control", (shape) => {
  const contract = parseContract({ handoffs: { ...shape, max_turns: true, disabled: true } });
  const all = generated(contract);
  const isWhole = (scenario) =>
    fitsTopology(scenario, shape) &&
    firstFlaw(scenario) === undefined &&
    new Set(scenario.agents.map(({ id }) => id)).size === scenario.agents.length &&
    scenario.agents.find(({ id }) => id === scenario.start).routable &&
    (scenario.max_turns === undefined || scenario.moves.some(({ type }) => type === "loop"));

  test("every fleet fits, and so does every step of shrinking it", () => {
    expect(all.filter((scenario) => !isWhole(scenario))).toEqual([]);
    const small = all.slice(0, 8).filter(({ agents }) => agents.length < 6);
    const simpler = small.flatMap((scenario) => [...simplerScenarios(scenario, { suite: suiteOf(contract) })]);
    expect(simpler.length).toBeGreaterThan(50);
    expect(simpler.filter((scenario) => !isWhole(scenario))).toEqual([]);
  });

  test("a script is up to three valid picks, and then at most one probe, which may be said twice", () => {
    const isRight = (scenario) => {
      const [path, callers] = [[scenario.start], []];
      return scenario.moves.every((move, at) => {
        if (move.type === "answer") return path.push(callers.pop());
        if (isProbe(move) || move.type === "loop")
          return at >= scenario.moves.length - 2 && move === scenario.moves.at(-1);
        const isValid = allowedAfter(scenario, contract)(path).includes(move.agent);
        return isValid && callers.push(path.at(-1)) <= 3 && path.push(move.agent);
      });
    };
    expect(all.filter((scenario) => !isRight(scenario))).toEqual([]);
  });

  test("each awkward id that matters most is picked outright", () => {
    const picked = all.map(({ moves: [first] }) => first?.type === "pick" && first.agent);
    expect(picked).toEqual(expect.arrayContaining(["FINISH", "__end__", "constructor", "Support", "agent10", "退款"]));
  });

  test("an id that is not Latin also comes without its twin", () => {
    const has = ({ agents }, name) => agents.some(({ id }) => id === name);
    expect(all.some((scenario) => scenario.moves[0]?.agent === "账单" && !has(scenario, "退款"))).toBe(true);
  });

  test("twins that a later agent lists are listed by the start agent too, so they can be turned down at once", () => {
    const listers = ({ agents }, twins) =>
      agents.filter(({ handoffs = [] }) => twins.every((id) => handoffs.includes(id)));
    const late = all.filter((scenario) =>
      TWIN_IDS.flat()
        .map((twins) => listers(scenario, twins).map(({ id }) => id))
        .some((ids) => ids.length > 0 && !ids.includes(scenario.start)),
    );
    expect(late).toEqual([]);
  });
});

test("a saved scenario reads back the same, and has no field of a plan", () => {
  const all = generated(parseContract({ handoffs: { topology: "tree", disabled: true, max_turns: true } }), 62);
  const saved = all.map((scenario) => scenarioSchema.parse(JSON.parse(JSON.stringify(compact(scenario)))));
  expect(saved.map(withDefaults)).toEqual(all);
  const keysOf = (objects) => [...new Set(objects.flatMap(Object.keys))].sort();
  expect(keysOf(saved)).toEqual(["agents", "max_turns", "moves", "start"]);
  expect(keysOf(saved.flatMap(({ agents }) => agents))).toEqual(["handoffs", "id", "parent", "routable"]);
});

test("nothing is generated that the contract does not promise", () => {
  const all = generated(parseContract({ handoffs: {} }), 62);
  expect(all.filter(({ agents, max_turns }) => max_turns || agents.some(({ routable }) => !routable))).toEqual([]);
});

test("the agents that a rule names are in many fleets", () => {
  const rules = [{ id: "checked", require: 'agent.id != "refund" || "verify" in step.path' }];
  const all = generated(parseContract({ handoffs: {}, rules }), 100);
  const hasBoth = ({ agents }) => ["refund", "verify"].every((name) => agents.some(({ id }) => id === name));
  expect(all.filter(hasBoth).length).toBeGreaterThan(30);
});
