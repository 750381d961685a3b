# From https://agentkit.inngest.com/concepts/networks and /concepts/routers: the default routing agent picks one of the
# network's agents, and is asked again once that has run. `maxIter` limits the calls of agents.
target: adapter.mjs
contract:
  handoffs: { topology: star, control: return, parallel: one, max_turns: true }
