# Queued root tasks go by priority and then in order. One that fails has two more tries.
exec: python ../adapter.py root retries
contract:
  tags: { per_step: { min: 0, max: 0 } }
  fields:
    step: { priority: [0, 1, -1] }
  timeline:
    events: [join, leave, fail, cancel, burst]
    slots: [1, 2]
    queue: fifo
    priority: step.priority
    on_leave: requeue
    on_fail: retry
    attempts: { max: 3, owed: true }
require: [priority-first, first-come, attempts-capped, no-idle-wait]
