# A worker's concurrency is changed while it runs.
target: ../adapter.mjs
runs: 15 # few, as a real Redis is slow
contract:
  tags: { per_step: { min: 0, max: 0 } }
  skip: [routable-only, no-leaked-state] # no worker is paused, and each scenario has a Redis of its own
  timeline: { events: [update], slots: [1, 2, 3], queue: fifo }
require: [within-slots, no-idle-wait]
