# From https://strandsagents.com/docs/api/typescript/Swarm/: agents run one at a time, each names the next, and `maxSteps`
# limits them. A swarm lets each agent hand off to any other, so the fleet's lists bind nobody.
target: adapter.mjs
contract:
  handoffs: { topology: graph, control: transfer, parallel: one, max_turns: true }
  skip: [allowed-handoffs-only]
