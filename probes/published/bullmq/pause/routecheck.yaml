# A worker that is paused starts no job, and one that is resumed does.
target: ../adapter.mjs
runs: 15 # few, as a real Redis is slow
contract:
  tags: { per_step: { min: 0, max: 0 } }
  skip: [no-leaked-state] # each scenario has a Redis of its own
  timeline: { events: [update], slots: [2], queue: fifo }
require: [routable-only, no-idle-wait]
