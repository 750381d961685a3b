import { describe, expect, test } from "vitest";
import { hunt } from "../../test/support/hunt.js";
import { parseContract, suiteOf } from "../features/index.js";
import { judge } from "../judge/judge.js";
import { builtIn } from "../routers/built-in.js";
import { rebuiltFaults } from "../routers/faults/rebuilt.js";
import { compact } from "../scenario/compact.js";
import { withDefaults } from "../scenario/defaults.js";
import { scenarioSchema } from "../scenario/schema.js";
import { built, familyOf, placed } from "./exhaustive/shape.js";
import { exhaustiveScenarios } from "./exhaustive.js";

const subsets = (items, most = items.length) =>
  items.reduce((all, item) => all.concat(all.filter((set) => set.length < most).map((set) => [...set, item])), [[]]);

const orders = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));

const OTHER_TAG = {
  file_read: "code_search",
  code_search: "file_read",
  "FILE-READ": "CODE-SEARCH",
  "CODE-SEARCH": "FILE-READ",
};

/** The least text of a scenario under any renaming. It works on the text alone, and knows nothing of the enumerator. */
function canonical(scenario) {
  const ids = scenario.agents.map(({ id }) => id);
  const text = JSON.stringify(compact(scenario));
  const sorted = (value) => {
    if (typeof value !== "object") return String(value);
    const parts = Object.entries(value).map(([key, part]) => (Array.isArray(value) ? "" : `${key}:`) + sorted(part));
    return `(${parts.sort()})`;
  };
  const forms = [text, text.replace(/file.read|code.search/gi, (tag) => OTHER_TAG[tag])].flatMap((tagged) =>
    orders(ids).map((order) => {
      const { steps, ...rest } = JSON.parse(tagged.replace(/"([a-d])"/g, (_, id) => `"${order[ids.indexOf(id)]}"`));
      return [sorted(rest), ...steps.map(sorted)].join();
    }),
  );
  return forms.sort()[0];
}

const every = ({ count, at }, stride = 1) =>
  Array.from({ length: Math.ceil(count / stride) }, (_, n) => at(n * stride));

function expectSameClasses(family, bruteForce) {
  const expected = [...new Set(bruteForce.map(canonical))].sort();
  expect(family.count).toBe(expected.length);
  expect(every(family).map(canonical).sort()).toEqual(expected);
}

describe("against brute force", () => {
  test("with no details, it is every way to declare and ask for two tags", () => {
    const lists = subsets(["file_read", "code_search"]);
    const all = lists.flatMap((a) =>
      lists.flatMap((b) =>
        lists.flatMap((c) =>
          lists.map((asked) =>
            withDefaults({
              agents: Object.entries({ a, b, c }).map(([id, capabilities]) => ({ id, capabilities })),
              steps: [{ required_capabilities: asked }],
            }),
          ),
        ),
      ),
    );
    expectSameClasses(familyOf({ agents: 3, steps: 1 }, suiteOf(parseContract("basic")), 0), all);
  });

  test.each([
    ["full", 1, 1, 4000, 2],
    ["full", 2, 1, 1000, 1],
    ["auction", 1, 2, 1000, 1],
    ["market", 2, 1, 1000, 1],
    ["market", 1, 1, 600, 2],
  ])("%s with %i agent(s) and %i step(s)", (name, agents, steps, most, depth) => {
    const [contract, shape] = [parseContract(name), { agents, steps }];
    const slotOf = (one) => one.trait.slot.map((part, at) => (at === 0 ? part : one[part])).join();
    const extras = subsets(placed(suiteOf(contract).details, shape), depth);
    const all = subsets(placed(suiteOf(contract).freeTraits, shape))
      .flatMap((free) => extras.map((extra) => [...free, ...extra]))
      .filter((traits) => new Set(traits.map(slotOf)).size === traits.length)
      .map((traits) => built(traits, shape, suiteOf(contract)));

    const family = familyOf(shape, suiteOf(contract), most);
    expect(family.details).toBe(depth);
    expectSameClasses(family, all);
  });
});

describe.each([
  ["basic", 181_660],
  ["adr-0100", 218_813],
  ["full", 252_655],
  ["auction", 118_340],
  ["market", 158_550],
])("under %s", (name, count) => {
  const contract = parseContract(name);

  test("the count is the one in the docs, and in the description", () => {
    const space = exhaustiveScenarios(suiteOf(contract));
    expect(space.count).toBe(count);
    expect(space.description).toContain(count.toLocaleString("en"));
    expect(() => space.at(count)).toThrow(RangeError);
  });

  test("scenarios are valid, inside the contract, and smallest first", () => {
    const sample = every(exhaustiveScenarios(suiteOf(contract)), 211);
    const sizes = sample.map(({ agents, steps }) => 10 * agents.length + steps.length);
    expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
    for (const scenario of sample) {
      scenarioSchema.parse(scenario);
      const decisions = scenario.steps.map(() => ({ agent: null }));
      expect(judge(scenario, { decisions }, suiteOf(contract)).views).not.toContain(undefined);
    }
  });
});

test.each(rebuiltFaults)("the enumeration names $name", async ({ name, invariant }) => {
  const { count, at } = exhaustiveScenarios(suiteOf(parseContract("full")));
  const extent = { runs: Math.floor(count / 7), scenarioAt: (index) => at(7 * index) };
  const named = await hunt(
    builtIn(`fault:${name}`).route,
    "full",
    extent,
    (counterexample) => counterexample.invariant === invariant,
  );
  expect(named).toBeDefined();
});
