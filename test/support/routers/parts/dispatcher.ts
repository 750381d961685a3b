import { parseContract } from "../../../../src/features/index.js";
import { byId } from "./habits.js";
import { pick, rankedByMerit, rankedOwnWay } from "./ranking.js";
import { resolverFor } from "./resolver.js";

/** A dispatcher that keeps this contract and knows nothing of any other feature. It shares no stage with src/routers. */
export function dispatcherFor(contract, habits) {
  const promises = parseContract(contract);
  return ({ agents, steps, policy }) => {
    const fleet = byId(agents.filter((agent) => agent.routable));
    const { key, spellings, resolve } = resolverFor(promises, fleet, policy);
    const running = new Set(fleet.filter((agent) => agent.warm));
    const ids = (list) => habits.scramble(list.map((agent) => agent.id));

    function serve(step, ranking) {
      const ranked = ranking.map(({ agent, merit }) => ({ agent: agent.id, merit }));
      if (ranking.length === 0) return { ...refused("no-candidate"), ranking: ranked };
      const [first, reason] = pick(ranking, { step, policy }, promises, habits);
      const checked = promises.recovery && policy.recovery;
      const queue = [...new Set([first, ...ranking])].map(({ agent }) => agent);
      const winner = queue.find((agent) => !checked || !step.rejects.includes(agent.id));
      const tried = winner ? queue.slice(0, queue.indexOf(winner) + 1) : queue;
      const boots = ids(tried.filter((agent) => !running.has(agent)));
      for (const agent of tried) running.add(agent);
      const attempts = tried.map((agent, at) => ({
        agent: agent.id,
        accepted: agent === winner,
        carried: ids(tried.slice(0, at)),
      }));
      const outcome = winner ? { agent: winner.id } : refused("exhausted");
      return { ...outcome, ranking: ranked, reason, boots, ...(checked && { attempts }) };
    }

    return steps.map((step) => {
      const named = promises.pins && step.preferred_agent;
      const pinned = fleet.find((agent) => agent.id === named);
      if (named && /^hard$/i.test(step.agent_pin)) {
        return pinned ? serve(step, [{ agent: pinned, merit: 1 }]) : refused("pin-unavailable");
      }
      const { tier, keys, eligible, missing } = resolve(step.required_capabilities);
      if (missing) {
        const vocabulary = habits.scramble([...spellings.values()]);
        return { ...refused("unmatched-capability", { missing: habits.scramble(missing), vocabulary }), tier };
      }
      const rank = promises.merit ? rankedByMerit : rankedOwnWay;
      const resolved = habits.scramble([...new Set(keys)].map((one) => spellings.get(one)));
      return {
        ...serve(step, rank(eligible, { step, policy, keys, key, pinned }, habits)),
        ...(tier && { tier, resolved }),
        eligible: ids(eligible),
      };
    });
  };
}

function refused(kind, details = {}) {
  return { agent: null, refusal: { kind, ...details }, boots: [] };
}
