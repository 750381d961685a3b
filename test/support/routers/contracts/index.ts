import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { seededRandom } from "../../../../src/scenario/random.js";
import regional from "./regional.js";

const chance = seededRandom(11);
const anyOne = (list) => list[Math.floor(chance() * list.length)];
const hasAll = (agent, step) => step.required_capabilities.every((tag) => agent.capabilities.includes(tag));
const hasAny = (agent, { required_capabilities: tags }) =>
  tags.length === 0 || agent.capabilities.some((tag) => tags.includes(tag));
const covering = (fleet, step) => fleet.filter((agent) => hasAll(agent, step));
const highest = (list, score) => list.reduce((best, one) => (score(one) >= score(best) ? one : best), list[0]);

/** A router from a function that picks one of the routable agents for a step, given the ids picked before. */
const picking =
  (pick) =>
  ({ agents, steps }) => {
    const fleet = agents.filter((agent) => agent.routable);
    const picked = [];
    for (const step of steps) picked.push(pick(fleet, step, picked)?.id ?? null);
    return picked.map((agent) => ({ agent }));
  };

/** Goes round the eligible agents, from the last, until one is accepted or the attempts run out. */
const retrying =
  ({ max_attempts, repeat }) =>
  ({ agents, steps, policy }) =>
    steps.map((step) => {
      const round = covering(agents, step).flatMap((agent) => (agent.routable ? agent.id : []));
      round.reverse();
      if (round.length === 0 || !policy.recovery) return { agent: round[0] ?? null };
      const attempts = [];
      while (attempts.length < (repeat ? max_attempts : Math.min(max_attempts, round.length))) {
        const agent = round[attempts.length % round.length];
        const carried = [...new Set(attempts.map((earlier) => earlier.agent))].sort();
        attempts.push({ agent, accepted: !step.rejects.includes(agent), carried });
        if (attempts.at(-1).accepted) return { agent, attempts };
      }
      return { agent: null, attempts };
    });

const GPU = {
  fields: { agent: { gpu_gb: [null, 16, 80] }, step: { needs_gb: [null, 16, 24.5] } },
  rules: [
    { id: "fits-gpu", require: "step.needs_gb == null || (agent.gpu_gb != null && agent.gpu_gb >= step.needs_gb)" },
  ],
};
const fitting = (fleet, { attributes }) =>
  fleet.filter((agent) => attributes.needs_gb === null || (agent.attributes.gpu_gb ?? -1) >= attributes.needs_gb);

const lowered = (tags) => tags.map((tag) => tag.toLowerCase());
const letters = (tags) => new Set(tags.join(""));

/** Routers that keep a map contract, at least one for each option. Any failure on one of them is a false alarm. */
export const soundContractRouters = [
  {
    name: "regional",
    route: regional,
    contract: parse(readFileSync(new URL("regional.yaml", import.meta.url), "utf8")),
  },
  {
    name: "any of the tags",
    contract: { tags: { match: "any" } },
    route: picking((fleet, step) => anyOne(fleet.filter((agent) => hasAny(agent, step)))),
  },
  {
    name: "any letter case",
    contract: { tags: { spelling: "case" } },
    route: picking((fleet, step) =>
      fleet.findLast((agent) =>
        lowered(step.required_capabilities).every((tag) => lowered(agent.capabilities).includes(tag)),
      ),
    ),
  },
  {
    name: "one intent a step",
    contract: { tags: { values: ["billing", "refund", "sales"], per_step: { min: 1, max: 1 } } },
    route: picking((fleet, { required_capabilities: [intent] }) =>
      fleet.find((agent) => agent.capabilities.includes(intent)),
    ),
  },
  {
    name: "no tags, rules alone",
    contract: { tags: { per_step: { min: 0, max: 0 } }, ...GPU },
    route: picking((fleet, step) => anyOne(fitting(fleet, step))),
  },
  {
    name: "a guess by similarity",
    contract: { uncovered: "free", ...GPU },
    route: picking((fleet, step) => {
      const asked = letters(step.required_capabilities);
      const overlap = (agent) => [...letters(agent.capabilities)].filter((letter) => asked.has(letter)).length;
      const allowed = fitting(fleet, step);
      return anyOne(covering(allowed, step)) ?? highest(allowed.filter(overlap), overlap);
    }),
  },
  {
    name: "untagged steps refused, or sent anywhere",
    contract: { untagged: "free", prefer: ["-size(agent.capabilities)"] },
    route: picking((fleet, step) =>
      step.required_capabilities.length === 0
        ? anyOne([undefined, ...fleet])
        : highest(covering(fleet, step), (agent) => -agent.capabilities.length),
    ),
  },
  {
    name: "soft pins",
    contract: { extends: "soft-pins", prefer: ["-agent.load"] },
    route: picking((fleet, step, picked) =>
      highest(covering(fleet, step), ({ id }) =>
        id === step.preferred_agent ? 1 : -picked.filter((one) => one === id).length,
      ),
    ),
  },
  {
    name: "hard pins",
    contract: { extends: "hard-pins", ...GPU },
    route: picking((fleet, step) =>
      step.preferred_agent && /^hard$/i.test(step.agent_pin)
        ? fitting(fleet, step).find(({ id }) => id === step.preferred_agent)
        : anyOne(covering(fitting(fleet, step), step)),
    ),
  },
  ...[
    { max_attempts: 2, repeat: false },
    { max_attempts: 5, repeat: true },
  ].map((retries) => ({
    name: `${retries.max_attempts} attempts`,
    contract: { extends: "recovery", retries },
    route: retrying(retries),
  })),
  {
    name: "no notion of routable",
    contract: { skip: ["routable-only"] },
    route: ({ agents, steps }) => steps.map((step) => ({ agent: covering(agents, step)[0]?.id ?? null })),
  },
  {
    name: "tags by substring",
    contract: { tags: { lookalikes: "free" } },
    route: picking((fleet, step) =>
      fleet.find((agent) =>
        step.required_capabilities.every((tag) => agent.capabilities.some((own) => own.includes(tag))),
      ),
    ),
  },
  {
    name: "weighted least connections",
    contract: { fields: { agent: { weight: [1, 3, 10] } }, prefer: ["-agent.load / agent.weight", "agent.weight"] },
    route: picking((fleet, step, picked) => {
      const load = ({ id }) => picked.filter((one) => one === id).length;
      const weight = (agent) => agent.attributes.weight;
      return covering(fleet, step).sort(
        (a, b) => load(a) * weight(b) - load(b) * weight(a) || weight(b) - weight(a),
      )[0];
    }),
  },
];
