import fc from "fast-check";
import { expect, test } from "vitest";
import { runCoverage } from "../src/coverage/run.js";
import { parseContract } from "../src/features/index.js";
import { partsFor } from "../src/routers/contract/parts.js";
import { contractRouter } from "../src/routers/contract/router.js";
import { withDefaults } from "../src/scenario/defaults.js";

const TAGS = ["sql", "send_mail", "send-mail", "SQL", "chart", "charts", "general_purpose"];
const tag = fc.constantFrom(...TAGS);
const often = fc.constantFrom(true, true, true, true, false);
const region = fc.constantFrom("eu", "us");
const fleet = fc
  .array(
    fc.record({
      capabilities: fc.uniqueArray(tag, { maxLength: 3 }),
      routable: often,
      attributes: fc.record({ region }),
    }),
    { minLength: 1, maxLength: 5 },
  )
  .map((agents) => withDefaults({ agents: agents.map((agent, at) => ({ ...agent, id: `a${at}` })) }).agents);
const policy = fc
  .dictionary(fc.constantFrom("sql", "send-mail", "charts"), tag)
  .map((capability_aliases) => withDefaults({ policy: { capability_aliases } }).policy);
const pin = fc.constantFrom(
  ...Array(8).fill({}),
  ...["a0", "a3"].map((id) => ({ preferred_agent: id, agent_pin: "hard" })),
);
const step = fc
  .tuple(fc.array(tag, { maxLength: 2 }), fc.constantFrom(null, null, "eu", "us"), pin)
  .map(([required_capabilities, residency, pinned]) => ({
    required_capabilities,
    attributes: { residency },
    ...pinned,
  }));
const plans = fc
  .array(fc.array(step, { minLength: 1, maxLength: 3 }), { minLength: 4, maxLength: 12 })
  .map((all) => all.map((steps, at) => ({ name: `p${at}`, steps: withDefaults({ steps }).steps })));
const flags = fc
  .record(
    Object.fromEntries(
      ["spelling", "aliases", "generalists", "pins", "free", "spare", "inRegion", "readsTags"].map((name) => [
        name,
        fc.boolean(),
      ]),
    ),
  )
  .chain((some) => fc.constantFrom(false, !some.aliases && !some.generalists).map((any) => ({ ...some, any })));
const worlds = (seed) =>
  fc.sample(fc.record({ agents: fleet, policy, plans, flags, old: fleet, oldPolicy: policy }), { seed, numRuns: 400 });

const contractOf = (flags) =>
  parseContract({
    extends: ["basic", ...["spelling", "aliases", "generalists", "pins"].filter((name) => flags[name])].join(","),
    ...(flags.any && { tags: { match: "any" } }),
    ...(flags.free && { uncovered: "free" }),
    ...(flags.spare && !flags.free && { fallback: 'agent.region == "us"' }),
    fields: { agent: { region: ["eu", "us"] }, step: { residency: [null, "eu", "us"] } },
    rules: [
      flags.inRegion && { id: "in-region", require: "step.residency == null || agent.region == step.residency" },
      flags.readsTags && {
        id: "tagged",
        require: 'step.residency == null || ("sql" in agent.capabilities) == (step.residency == "eu")',
      },
    ].filter(Boolean),
  });

/** The manual's words, followed agent by agent, with none of the product's code: 0 is served, 1 falls back, 2 is dead. */
function fateOf(plan, agents, aliases, flags) {
  const fold = (name) => (flags.spelling ? name.toLowerCase().replace("_", "-") : name);
  const has = (agent, name) => agent.capabilities.some((own) => fold(own) === fold(name));
  const routable = agents.filter((agent) => agent.routable);
  const isKnown = (name) => routable.some((agent) => has(agent, name));
  const ofStep = ({ required_capabilities: asked, attributes: { residency }, preferred_agent }) => {
    const allowed = routable.filter(
      (agent) =>
        residency === null ||
        ((!flags.inRegion || agent.attributes.region === residency) &&
          (!flags.readsTags || agent.capabilities.includes("sql") === (residency === "eu"))),
    );
    if (flags.pins && preferred_agent) return allowed.some(({ id }) => id === preferred_agent) ? 0 : 2;
    const tags = asked.map(
      (name) =>
        (flags.aliases && !isKnown(name) && Object.entries(aliases).find(([from]) => fold(from) === fold(name))?.[1]) ||
        name,
    );
    if (allowed.some((agent) => tags[flags.any && tags.length > 0 ? "some" : "every"]((name) => has(agent, name))))
      return 0;
    return allowed.some(
      (agent) =>
        flags.free ||
        (flags.spare && agent.attributes.region === "us") ||
        (flags.generalists && has(agent, "general_purpose")),
    )
      ? 1
      : 2;
  };
  return Math.max(...plan.steps.map(ofStep));
}

const namesIn = (rows) => [...new Set(rows.map(({ plan }) => plan))];

test("agents that match nothing change no finding, though a large fleet is searched in other ways", async () => {
  const idle = Array.from({ length: 200 }, (_, at) => ({ id: `idle${at}`, attributes: { region: "eu" } }));
  let compared = 0;
  for (const { agents, policy, plans, flags } of worlds(22).slice(0, 60)) {
    const plan = plans.filter(({ steps }) => steps.every((one) => one.required_capabilities.length > 0));
    if (plan.length === 0 || flags.free) continue;
    const findings = async (more) => {
      const fleet = [...agents, ...withDefaults({ agents: idle.slice(0, more) }).agents];
      const { dead, fallbacks, critical, tags } = await runCoverage({
        contract: contractOf(flags),
        fleet,
        policy,
        plan,
      });
      return { dead, fallbacks, critical, tags };
    };
    const alone = await findings(0);
    expect([await findings(20), await findings(200)]).toEqual([alone, alone]);
    compared++;
  }
  expect(compared).toBeGreaterThan(15);
});

test("dead, critical, every fix's count, lost and gained equal a brute-force calculation", async () => {
  const seen = { dead: 0, critical: 0, alias: 0, add: 0, lost: 0, gained: 0 };
  for (const world of worlds(20)) {
    const { agents, policy, plans, flags, old, oldPolicy } = world;
    const contract = contractOf(flags);
    const result = await runCoverage({
      contract,
      fleet: agents,
      policy,
      plan: plans,
      againstFleet: old,
      againstPolicy: oldPolicy,
    });
    const fates = (some, aliases = policy.capability_aliases) =>
      plans.map((plan) => fateOf(plan, some, aliases, flags));
    const [now, before] = [fates(agents), fates(old, oldPolicy.capability_aliases)];
    const named = (test) => plans.filter((_, at) => test(at)).map(({ name }) => name);
    const mended = (after) => named((at) => now[at] > 0 && after[at] === 0).length;
    const broken = (after) => named((at) => now[at] === 0 && after[at] > 0).length;
    const adding = ({ agent: id, tag }) =>
      fates(
        agents.map((agent) => (agent.id === id ? { ...agent, capabilities: [...agent.capabilities, tag] } : agent)),
      );
    const aliasing = ({ from, to }) =>
      fates(
        agents,
        Object.fromEntries([[from, to], ...Object.entries(policy.capability_aliases).filter(([key]) => key !== from)]),
      );
    const afterFixes = result.fixes.map((fix) => (fix.add ? adding(fix.add) : aliasing(fix.alias)));
    const critical = agents.map((gone) => ({
      agent: gone.id,
      plans: broken(fates(agents.filter((agent) => agent !== gone))),
    }));
    const { lost, gained } = result;
    expect(
      {
        dead: namesIn(result.dead),
        critical: result.critical,
        fixes: result.fixes.map((fix) => [fix.plans, 0]),
        lost,
        gained,
      },
      JSON.stringify(world),
    ).toEqual({
      dead: named((at) => now[at] === 2),
      critical: critical.filter((one) => one.plans > 0).sort((a, b) => b.plans - a.plans),
      fixes: afterFixes.map((after) => [mended(after), broken(after)]).sort(([a], [b]) => b - a),
      lost: named((at) => now[at] > before[at]),
      gained: named((at) => now[at] < before[at]),
    });
    // Unless a rule reads tags, no tag that could be added without loss does better than the first fix.
    const others = flags.readsTags
      ? []
      : agents.flatMap(({ id }) =>
          TAGS.filter(
            (tag) =>
              !flags.aliases ||
              !Object.keys(policy.capability_aliases).some(
                (from) => from.slice(0, 3) === tag.slice(0, 3).toLowerCase(),
              ),
          ).map((tag) => adding({ agent: id, tag })),
        );
    expect(
      Math.max(0, ...others.filter((after) => broken(after) === 0).map(mended)),
      JSON.stringify(world),
    ).toBeLessThanOrEqual(result.fixes[0]?.plans ?? 0);
    for (const key of Object.keys(seen)) seen[key] += (result[key] ?? result.fixes.filter((fix) => fix[key])).length;
  }
  expect(Object.entries(seen).filter(([, count]) => count < 10)).toEqual([]);
});

test("a plan is dead exactly when the contract router refuses one of its steps", async () => {
  for (const world of worlds(21)) {
    const { agents, policy, plans, flags } = world;
    const contract = contractOf(flags);
    const route = contractRouter(contract, partsFor(contract));
    const refused = plans.filter(({ steps }) => route({ agents, steps, policy }).some(({ agent }) => agent === null));
    const { dead } = await runCoverage({ contract, fleet: agents, policy, plan: plans });
    expect(namesIn(dead), JSON.stringify(world)).toEqual(refused.map(({ name }) => name));
  }
});
