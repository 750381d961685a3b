# Jobs keep their priority, their order and their attempts while Redis is killed and started again.
target: ../adapter.mjs
runs: 50 # few, as a real Redis is slow
contract:
  tags: { per_step: { min: 0, max: 0 } }
  skip: [no-leaked-state] # each scenario has a Redis of its own
  fields:
    step: { priority: [0, 1, 2] }
  timeline:
    events: [join, leave, fail, cancel, burst, restart]
    slots: [1, 2, 3]
    queue: fifo
    priority: -step.priority # a lower number goes first, and 0, which means none, before all
    on_fail: retry
    attempts: { max: 3, owed: true, final: true }
require: [routable-only, within-slots, no-idle-wait, first-come, priority-first, attempts-capped, current-fleet]
