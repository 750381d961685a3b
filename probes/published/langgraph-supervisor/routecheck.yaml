# From the package's README: a supervisor hands off to one of its agents, and gets control back once that has answered.
target: adapter.mjs
contract:
  handoffs: { topology: star, control: return, parallel: one, max_turns: true }
