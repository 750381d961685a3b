import { expect, test } from "vitest";
import { parse } from "yaml";
import { examples } from "../scripts/invariant-examples.js";
import { examine } from "../src/engine/examine.js";
import { invariants, parseContract, suiteOf } from "../src/features/index.js";
import { judge, router, withDefaults } from "../src/index.js";
import { transcriptOf } from "./support/handoffs.js";

/** Examines a router that gives this answer to the example, and is sound on every other scenario, and when it is asked later. */
async function examined(id, answer) {
  const written = parse(examples[id].contract);
  const contract = parseContract(written);
  const scenario = withDefaults(parse(examples[id].scenario));
  const watch = async () => ({ decisions: [], transcript: transcriptOf(scenario, contract, parse(answer)) });
  const ask = async (asked, delivery) => ({
    decisions:
      !delivery && JSON.stringify(asked) === JSON.stringify(scenario)
        ? parse(answer)
        : router("contract", written)(asked),
  });
  const variants = suiteOf(contract).variants.filter(({ invariant }) => invariant === id);
  const { counterexamples } = await examine(scenario, contract.handoffs ? watch : ask, contract, variants);
  return counterexamples.map(({ invariant }) => invariant);
}

test("each invariant has an example", () => {
  expect(Object.keys(examples)).toEqual(invariants.map(({ id }) => id));
});

test.each(Object.keys(examples).filter((id) => !examples[id].earlier))(
  "the wrong answer for %s is reported under it, and the right one passes",
  async (id) => {
    expect(await examined(id, examples[id].wrong)).toEqual([id]);
    expect(await examined(id, examples[id].right)).toEqual([]);
  },
);

test("the wrong answer for no-leaked-state is the right answer to the earlier request", () => {
  const { earlier, scenario, wrong, right } = examples["no-leaked-state"];
  const passes = (asked, answer) => judge(withDefaults(parse(asked)), parse(answer)).failures.length === 0;
  expect([passes(earlier, wrong), passes(scenario, wrong), passes(scenario, right)]).toEqual([true, false, true]);
});
