import fc from "fast-check";
import { expect, test } from "vitest";
import { builtIn } from "../routers/built-in.js";
import { withDefaults } from "../scenario/defaults.js";
import { batchesOf } from "./batches.js";
import { requestsOf } from "./rows.js";
import { taskScorer } from "./task-result.js";
import { winnersOf } from "./winners.js";

const tags = fc.array(fc.constantFrom("a", "A", "b", "c_d", "C D", "alias", "unknown", "general_purpose", " "), {
  maxLength: 3,
});
const agent = fc.record({
  capabilities: tags,
  routable: fc.constantFrom(true, true, false),
  warm: fc.boolean(),
  profile: fc.constantFrom(undefined, { success_rate: 0.9 }),
});
const settings = fc.record({
  capability_aliases: fc.constantFrom({}, { Alias: "c-d" }, { a: "b" }),
  canonical_vocab: fc.boolean(),
  exploration_rate: fc.constantFrom(0, 0, 0.5),
  max_candidates: fc.constantFrom(0, 2),
});

test.each(["reference", "cambrian"])("%s scores on a batch as it does on each task with the whole fleet", (name) => {
  const resultOn = (scenario) => {
    const [decision] = builtIn(name).route(scenario);
    return taskScorer(decision, winnersOf(decision))(0, ["a0"]);
  };
  const agree = (fleet, asked, written) => {
    const named = fleet.map((one, at) => ({ id: `a${at}`, ...one }));
    const { agents, policy } = withDefaults({ agents: named, steps: [], policy: written });
    const row = { router: { name }, roster: { agents }, policy, tagsFor: (task) => task.tags };
    const requests = requestsOf(
      row,
      asked.map((some, at) => ({ query: `task ${at}`, tags: some })),
    );
    const batched = [];
    for (const { scenario, indexes } of batchesOf(row, requests))
      for (const at of indexes) batched[at] = resultOn(scenario);
    expect(batched).toEqual(requests.map(({ scenario }) => resultOn(scenario)));
  };
  fc.assert(fc.property(fc.array(agent), fc.array(tags), settings, agree), { seed: 1, numRuns: 150 });
});
