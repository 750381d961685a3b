# From docs/agents/subagents.md in the package: a supervisor delegates to one or more of its sub-agents, which may be
# supervisors too, and gets their results back. `maxSteps` is inherited by each sub-agent, so it limits no run as a whole.
target: adapter.mjs
contract:
  handoffs: { topology: tree, control: return, parallel: all }
