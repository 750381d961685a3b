import fc from "fast-check";
import { DIALECTS } from "../../src/routers/framework/dialects.js";
import { APIS } from "./apis.js";
import { HABITS } from "./habits.js";

const RULES = [
  { id: "check-first", require: "!agent.pays || step.path.exists(id, id != step.from)" },
  { id: "first-escalates", require: "!agent.pays || step.from == step.path[0]" },
  { id: "no-way-back", require: "!(agent.id in step.path)" },
];

const contracts = fc
  .tuple(
    fc.record({
      topology: fc.constantFrom("graph", "star", "tree"),
      control: fc.constantFrom("transfer", "return"),
      parallel: fc.constantFrom("one", "all"),
      max_turns: fc.boolean(),
      disabled: fc.boolean(),
    }),
    fc.option(fc.constantFrom(...RULES), { freq: 2 }),
  )
  .map(([handoffs, rule]) => ({
    handoffs,
    ...(rule && { fields: { agent: { pays: [false, true] } }, rules: [rule] }),
  }));

const habits = fc.tuple(
  ...Object.values(HABITS).map((group) => fc.option(fc.constantFrom(...Object.entries(group)), { freq: 2 })),
);

/** Sound frameworks, each with a contract that it keeps. Every 32 in a row have each dialect in each API, plain and streamed. */
export function soundDesigns(count, seed = 1) {
  const [dialects, apis] = [Object.keys(DIALECTS), Object.entries(APIS)];
  return fc
    .sample(fc.tuple(contracts, habits), { numRuns: count, seed, unbiased: true })
    .map(([contract, drawn], at) => {
      const dialect = dialects[at % dialects.length];
      const [api, ask] = apis[(at + Math.floor(at / apis.length)) % apis.length];
      const chosen = drawn.filter(Boolean);
      return {
        name: [dialect, api, ...chosen.map(([name]) => name)].join("; "),
        dialect,
        contract,
        changes: [{ dialect, parts: () => ({ ask }) }, ...chosen.map(([, parts]) => ({ parts }))],
      };
    });
}
