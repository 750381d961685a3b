# Tasks that say where they may run. A pin is a worker's name, and an agent that is not routable is a paused worker.
exec: python ../adapter.py
contract:
  extends: hard-pins
  tags: { per_step: { min: 0, max: 0 } }
  fields:
    agent: { host: [127.0.0.1, 127.0.0.2], memory: [null, 4, 16] }
    step: { host: [null, 127.0.0.2], memory: [null, 4, 8], allow_other_workers: [false, true] }
  rules:
    - id: on-the-named-host
      require: step.host == null || step.preferred_agent != null || step.allow_other_workers || agent.host == step.host
    # The scheduler may lift this under allow_other_workers, by design. But the task then fails, or never runs.
    - id: enough-of-a-resource
      require: step.memory == null || (agent.memory != null && agent.memory >= step.memory)
  timeline:
    events: [join, leave, fail, cancel, burst]
    queue: any
    on_leave: requeue
require: [pins, on-the-named-host, enough-of-a-resource, no-idle-wait, current-fleet]
