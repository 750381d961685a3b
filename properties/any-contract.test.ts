import { describe, expect, test } from "vitest";
import { nameOf } from "../src/contract/contract.js";
import { DEFAULT_RUNS } from "../src/engine/check.js";
import { router } from "../src/engine/library/router.js";
import { parseContract } from "../src/features/index.js";
import { builtIn } from "../src/routers/built-in.js";
import { contractFaults } from "../src/routers/faults/contract/index.js";
import { poolFaults } from "../src/routers/faults/pool/index.js";
import { hunt } from "../test/support/hunt.js";
import { builtInContractRouters, builtInPoolRouters } from "../test/support/routers/built-in.js";
import { soundContractRouters } from "../test/support/routers/contracts/index.js";
import { soundTimelineRouters } from "../test/support/routers/timelines/index.js";

// These are small. bench/any-contract.ts runs the same routers on many more scenarios and seeds.
const cases = (routers, runs) => routers.map((one, seed) => ({ ...one, under: nameOf(one.contract), runs, seed }));

describe("no false alarm", () => {
  test.each([
    ...cases([...soundContractRouters, ...soundTimelineRouters], 40),
    ...cases([...builtInContractRouters, ...builtInPoolRouters], 8),
  ])("on $name under $under", async ({ route, contract, runs, seed }) => {
    expect(await hunt(route, contract, { runs, seed })).toBeUndefined();
  });
});

describe("each fault is named by its invariant or rule", () => {
  // This one needs a second process, which `hunt` does not have. repeatable.test.ts catches it.
  test.each([...contractFaults, ...poolFaults].filter(({ name }) => name !== "ties-by-process"))(
    "$name",
    async ({ name, invariant }) => {
      const { route, contract } = builtIn(`fault:${name}`);
      expect(
        await hunt(route, contract, { runs: DEFAULT_RUNS }, (found) => found.invariant === invariant),
      ).toBeDefined();
    },
  );
});

test("a fault applies to the contract that it is given", async () => {
  const [{ contract }] = soundContractRouters;
  const found = await hunt(router("fault:first-rule-dropped", contract), contract, { runs: 200 });
  expect(found?.invariant).toBe(parseContract(contract).rules[0].id);
});
