import { describe, expect, test } from "vitest";
import { check, DEFAULT_RUNS } from "../src/engine/check.js";
import { invariants, parseContract, suiteOf } from "../src/features/index.js";
import { randomScenarios } from "../src/generate/scenario.js";
import { builtIn } from "../src/routers/built-in.js";
import { contractFaults } from "../src/routers/faults/contract/index.js";
import { frameworkFaults } from "../src/routers/faults/framework/index.js";
import { faults } from "../src/routers/faults/index.js";
import { poolFaults } from "../src/routers/faults/pool/index.js";
import { rebuiltFaults } from "../src/routers/faults/rebuilt.js";
import { reference, referenceStages } from "../src/routers/reference.js";
import { hunt } from "../test/support/hunt.js";

const everyFault = [...faults, ...contractFaults, ...poolFaults, ...frameworkFaults];
const isLeak = ({ invariant }) => invariant === "no-leaked-state";

function firstNamed({ name, invariant }, extent) {
  const { route, contract } = builtIn(`fault:${name}`);
  return hunt(route, contract, extent, (counterexample) => counterexample.invariant === invariant);
}

async function defectsOf(name, runs) {
  const target = `fault:${name}`;
  return (await check({ spec: { target }, contract: parseContract(builtIn(target).contract), runs })).defects;
}

describe("the catalogue", () => {
  test("gives every invariant a fault to catch", () => {
    expect(
      invariants.map(({ id }) => id).filter((id) => !everyFault.some(({ invariant }) => invariant === id)),
    ).toEqual([]);
  });

  test("breaks every stage", () => {
    const broken = faults.flatMap((fault) => Object.keys(fault.stages?.(referenceStages) ?? {}));
    expect(new Set(broken)).toEqual(new Set(Object.keys(referenceStages)));
  });

  test("uses no name twice", () => {
    expect(new Set(everyFault.map(({ name }) => name)).size).toBe(everyFault.length);
  });

  test("judges a fault under its model's contract, and does not mix models", () => {
    expect(builtIn("fault:late-bids-count+last-rule-bids").contract).toBe("auction");
    expect(builtIn("fault:strict-budget").contract).toBe("market");
    expect(() => builtIn("fault:any-tag+strict-budget")).toThrow(/reference cannot be combined .* market/);
    expect(() => builtIn("fault:any-tag+newest-first")).toThrow(/reference cannot be combined .* pool/);
  });
});

describe("each fault is named by its invariant", () => {
  test.each(faults.filter((fault) => !isLeak(fault)))("$name", async (fault) => {
    expect(await firstNamed(fault, { runs: DEFAULT_RUNS })).toBeDefined();
  });

  // Only the whole engine, which asks a fresh target again, can tell a leak from what it breaks.
  test.each(faults.filter(isLeak))("$name", async ({ name }) => {
    const leak = (await defectsOf(name, 60)).find(isLeak);
    expect(leak?.preceded_by).toHaveLength(1);
  });
});

describe("the rebuilt faults", () => {
  test.each(rebuiltFaults)("$name is named within 200 scenarios, on 30 seeds of 30", async (fault) => {
    for (let seed = 1; seed <= 30; seed++) {
      expect(await firstNamed(fault, { runs: 200, seed }), `seed ${seed}`).toBeDefined();
    }
  });

  test("are all reported by one run when all are on", async () => {
    const defects = await defectsOf(rebuiltFaults.map(({ name }) => name).join("+"), 200);
    expect(defects.map(({ invariant }) => invariant)).toEqual(
      expect.arrayContaining(rebuiltFaults.map(({ invariant }) => invariant)),
    );
  });
});

test("six-before-gate needs seven agents, whatever the policy", () => {
  const { route } = builtIn("fault:six-before-gate");
  const scenarios = Array.from({ length: 500 }, (_, index) =>
    randomScenarios(suiteOf(parseContract("full")), 1)(index),
  );
  const wrong = scenarios.filter((scenario) => JSON.stringify(route(scenario)) !== JSON.stringify(reference(scenario)));
  expect(Math.min(...wrong.map(({ agents }) => agents.length))).toBe(7);
});
