import { fickle } from "./parts/habits.js";

const habits = fickle();

function bidOf({ bid = { rules: [], otherwise: 0.5, reply_ms: 0 } }, query) {
  const rule = bid.rules.find(({ keywords }) => keywords.some((word) => query.toLowerCase().includes(word)));
  return { confidence: rule ? rule.confidence : bid.otherwise, delay: bid.reply_ms };
}

/** Keeps `auction`, which the replay does not: it starts only the winner, and similarity vetoes nobody. */
export default ({ agents, steps, policy }) => {
  const running = new Set(agents.filter((agent) => agent.warm).map((agent) => agent.id));
  return steps.map(({ required_capabilities, query }) => {
    const able = agents.filter(
      (agent) => agent.routable && required_capabilities.every((tag) => agent.capabilities.includes(tag)),
    );
    const eligible = able.map((agent) => agent.id);
    if (able.length === 0) return { agent: null, refusal: { kind: "no-candidate" }, eligible, boots: [] };

    const asked = habits.favour(able).slice(0, policy.max_candidates || able.length);
    const bids = asked
      .map((agent) => ({ agent: agent.id, ...bidOf(agent, query) }))
      .filter(({ delay }) => delay <= policy.bid_timeout_ms)
      .sort((a, b) => a.delay - b.delay);
    const [best] = habits.favour(bids).sort((a, b) => b.confidence - a.confidence);
    if (!best || best.confidence < policy.min_bid) {
      return { agent: null, refusal: { kind: "no-bid" }, eligible, bids, boots: [] };
    }
    const boots = running.has(best.agent) ? [] : [best.agent];
    running.add(best.agent);
    return { agent: best.agent, reason: "highest-bid", eligible, bids, boots };
  });
};
