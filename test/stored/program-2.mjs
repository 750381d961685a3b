// Written against format version 2's release. It uses what that release added: contracts as maps, and timelines.
import fc from "fast-check";
import { assertRouter, fleets, judge, plans, router, scenarios, timelineAdapter, withDefaults } from "routecheck";

const contract = {
  fields: { agent: { region: ["eu", "us"] }, step: { residency: [null, "eu", "us"] } },
  rules: [{ id: "in-region", require: "step.residency == null || agent.region == step.residency" }],
};
const agents = [{ id: "a", capabilities: ["sql"], region: "us" }, { id: "b", capabilities: ["sql"], attributes: { region: "eu" } }];
const steps = [{ required_capabilities: ["sql"], residency: "eu" }];

const { verdicts, failures } = judge({ agents, steps }, [{ agent: "a" }], contract);
console.log(verdicts["in-region"], failures.map(({ id, invariant, step }) => [id, invariant, step]));

await assertRouter(router("contract", contract), { contract, runs: 200, require: ["in-region"] });
await assertRouter(router("contract", contract), { contract, agents, runs: 200 });
await assertRouter(router("reference"), { contract }).then(
  () => console.log("passed"),
  ({ message }) => console.log(message.includes("in-region.rule-broken")),
);

const pairs = fleets({ contract }).chain((fleet) => fc.tuple(fc.constant(fleet), plans(fleet, { contract })));
fc.assert(fc.property(pairs, ([fleet]) => fleet.every(({ attributes }) => "region" in attributes)), { seed: 1, numRuns: 20 });
fc.assert(fc.property(scenarios({ contract: "pool" }), (scenario) => Array.isArray(router("pool")(scenario))), { seed: 1, numRuns: 20 });

// One agent, which takes the next step a second after it finishes one.
const adapter = timelineAdapter(({ decide }) => {
  const [waiting, members] = [[], []];
  let busy = false;
  return {
    join: ({ id }) => void members.push(id),
    submit(step) {
      if (busy) return void waiting.push(step);
      busy = true;
      return members[0];
    },
    finish: (_, id) => void setTimeout(() => decide(waiting.shift(), id), 1000),
  };
});
const events = [{ type: "burst", steps: ["s1", "s2"] }, { type: "finish", step: "s1" }, { type: "wait", ms: 1000 }];
const decisions = await adapter(withDefaults({ agents: [{ id: "a", slots: 1 }], steps: [{}, {}], events }));
console.log(decisions.map(({ step, agent, event }) => [step, agent, event]));
await assertRouter(router("pool"), { contract: "pool", runs: 300 });
