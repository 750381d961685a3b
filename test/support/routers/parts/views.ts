import { seededRandom } from "../../../../src/scenario/random.js";

export const agentOnly = (route) => (scenario) => route(scenario).map(({ agent }) => ({ agent }));

/** Each decision keeps a random half of its optional fields. The rest are left out or, as Go writes them, null. */
export function someFields(route, seed = 1) {
  const chance = seededRandom(seed);
  const thinned = (fields) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([name, value]) => {
        if (chance() < 0.5) return chance() < 0.5 ? [] : [[name, null]];
        return [[name, name === "refusal" ? { ...thinned(value), kind: value.kind } : value]];
      }),
    );
  return (scenario) => route(scenario).map((decision) => ({ ...thinned(decision), agent: decision.agent }));
}
