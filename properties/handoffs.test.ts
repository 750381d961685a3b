import { describe, expect, test } from "vitest";
import { faulty } from "../bench/blind/frameworks/index.js";
import { check } from "../src/engine/check.js";
import { DEFAULT_HANDOFF_RUNS } from "../src/engine/extent.js";
import { parseContract } from "../src/features/index.js";
import { builtIn } from "../src/routers/built-in.js";
import { frameworkFaults } from "../src/routers/faults/framework/index.js";
import { builtInFramework, frameworkContract } from "../src/routers/framework/built-in.js";
import { DIALECTS } from "../src/routers/framework/dialects.js";
import { framework } from "../src/routers/framework/framework.js";
import { soundDesigns } from "./frameworks/designs.js";
import { HABITS } from "./frameworks/habits.js";
import { judgementsOn, runsToCatch } from "./frameworks/without-sockets.js";

describe("the faults of the framework", () => {
  test("cover every dialect, and rules", () => {
    expect(new Set(frameworkFaults.map(({ dialect = "tools" }) => dialect))).toEqual(new Set(Object.keys(DIALECTS)));
    expect(frameworkFaults.some(({ invariant, contract }) => contract.rules?.[0].id === invariant)).toBe(true);
  });

  test.each(frameworkFaults)("$name is named by $invariant", async (fault) => {
    const contract = parseContract(fault.contract);
    for (const seed of [1, 2]) {
      const extent = { runs: DEFAULT_HANDOFF_RUNS, seed };
      const runs = await runsToCatch(framework(contract, [fault]), contract, fault.invariant, extent);
      expect(runs, `seed ${seed}`).toBeLessThanOrEqual(DEFAULT_HANDOFF_RUNS);
    }
  });

  test.each([
    ["foreman/retry-drops-filter", "allowed-handoffs-only"],
    ["foreman/plain-object-registry", "no-stray-start"],
  ])("%s, of the blind trial, is named by %s", async (name, invariant) => {
    const { create, contract } = faulty.find((one) => one.name === name);
    for (const seed of [1, 2]) {
      const extent = { runs: DEFAULT_HANDOFF_RUNS, seed };
      expect(await runsToCatch(create(), parseContract(contract), invariant, extent)).toBeLessThanOrEqual(extent.runs);
    }
  });

  test("are reported by a check, over a socket, with a short conversation", async () => {
    const target = "fault:peers-within-reach";
    const { defects } = await check({ spec: { target }, contract: parseContract(frameworkContract(target)), runs: 70 });
    expect(defects.map(({ invariant }) => invariant)).toEqual(["allowed-handoffs-only"]);
    expect(defects[0].scenario.agents).toHaveLength(3);
    expect(defects[0].transcript.calls).toHaveLength(3);
  });

  test("combine only with each other, and only within a dialect", () => {
    expect(() => builtInFramework("fault:case-blind-lookup+stop-word-crashes")).toThrow(/one-tool .* text dialect/);
    expect(() => builtInFramework("fault:switch-ignored+any-tag")).toThrow(/framework cannot be combined .* reference/);
    expect(() => builtIn("fault:switch-ignored")).toThrow(/a contract with `handoffs`/);
  });
});

describe("a sound framework is never accused", () => {
  const designs = soundDesigns(32);

  test("these designs have every habit", () => {
    const habits = Object.values(HABITS).flatMap(Object.keys);
    expect(habits.filter((habit) => !designs.some(({ name }) => name.includes(habit)))).toEqual([]);
  });

  test.each(designs.map((design, at) => ({ ...design, seed: at + 1 })))("$name", async (design) => {
    const contract = parseContract(design.contract);
    let handoffs = 0;
    const judgements = judgementsOn(framework(contract, design.changes), contract, { runs: 20, seed: design.seed });
    for await (const { failures, conversation } of judgements) {
      expect(failures.map(({ invariant, seen }) => `${invariant}: ${seen}`)).toEqual([]);
      handoffs += conversation?.turns.filter(({ how }) => how === "named").length ?? 0;
    }
    expect(handoffs).toBeGreaterThan(0);
  });
});
