# The tasks that run on a worker never need more of a resource than it has, and start by priority.
exec: python ../with_worker.py retries
fleet: fleet.yaml # one worker, as each has a queue of its own, which a contract cannot state
contract:
  tags: { per_step: { min: 0, max: 0 } }
  fields:
    step: { memory: [1, 2, 3], priority: [0, 1] }
  timeline:
    events: [fail, cancel, burst]
    slots: [3]
    size: step.memory
    queue: fifo
    priority: step.priority
    dependencies: true
    on_fail: retry
    attempts: { max: 3, owed: true }
require: [within-slots, priority-first, dependencies-first, no-idle-wait]
