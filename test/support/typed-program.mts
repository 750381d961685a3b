// A user's program, which is compiled against the packed package and never run.
import {
  assertRouter,
  type ContractMap,
  coverage,
  diff,
  fleets,
  judge,
  loadContract,
  loadFleet,
  loadPlans,
  minimise,
  router,
  type Scenario,
  type ScenarioOf,
  scenarios,
} from "routecheck";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
declare function is<Wanted>(): <Actual>(
  value: Actual,
  ...same: Same<Actual, Wanted> extends true ? [] : [never]
) => void;

const contract = {
  fields: {
    agent: { region: ["eu", "us"], tenants: [[], ["acme"], ["globex"]], cost: { min: 0, max: 10 }, gpu: [false, true] },
    step: { tenant: ["acme", "globex", null] },
  },
  rules: [{ id: "near", require: 'agent.region == "eu"' }],
} as const;

function route({ agents, steps, events }: ScenarioOf<typeof contract>) {
  is<"eu" | "us">()(agents[0].attributes.region);
  is<("acme" | "globex")[]>()(agents[0].attributes.tenants);
  is<number>()(agents[0].attributes.cost);
  is<boolean>()(agents[0].attributes.gpu);
  is<"acme" | "globex" | null>()(steps[0].attributes.tenant);
  for (const event of events ?? []) if (event.type === "join") is<number>()(event.agent.attributes.cost);
  // @ts-expect-error: the contract has no such field.
  agents[0].attributes.regoin;
  return steps.map(() => ({ agent: null }));
}

await assertRouter(route, { contract, agents: [{ id: "a", region: "apac", cost: 3 }], steps: [{ tenant: "acme" }] });
await minimise(route, {
  contract,
  agents: loadFleet("fleet.csv", { contract }),
  plans: loadPlans("p.json", { contract }),
});
await diff(route, { exec: "python3 old.py" }, { contract, agents: [{ id: "a", region: "eu" }] });
is<boolean>()((await coverage({ contract, agents: [{ id: "a", region: "eu" }], plans: "plans/" })).passed);
// @ts-expect-error: a cost is a number.
await assertRouter(route, { contract, agents: [{ id: "a", cost: "low" }] });
// @ts-expect-error: the contract has no such field.
await assertRouter(route, { contract, agents: [{ id: "a", regoin: "eu" }] });

await assertRouter(
  ({ agents, steps }) => {
    is<1 | 2>()(agents[0].attributes.tier);
    return steps.map(() => ({ agent: null }));
  },
  { contract: { fields: { agent: { tier: [1, 2] } } } },
);
scenarios({ contract }).map(({ agents }) => is<"eu" | "us">()(agents[0].attributes.region));
fleets({ contract }).map(([agent]) => is<number>()(agent.attributes.cost));
judge({}, [], contract);

// A router that knows nothing of the fields, and a contract whose fields the compiler cannot see.
const plain = ({ steps }: Scenario) => steps.map(() => ({ agent: null }));
const keys: ContractMap = { tags: { spelling: "case" }, prefer: ["-agent.cost"], timeline: { slots: [1] } };
await assertRouter(plain, { contract });
await assertRouter(router("contract", contract), { contract });
for (const unseen of [keys, loadContract("contract.yaml"), "basic"]) {
  await assertRouter(plain, { contract: unseen });
  scenarios({ contract: unseen }).map((scenario) => is<Scenario>()(scenario));
}

// @ts-expect-error: there is no such key.
scenarios({ contract: { fields: {}, rulez: [] } });
// @ts-expect-error: nor such a spelling.
scenarios({ contract: { tags: { spelling: "loose" } } });
