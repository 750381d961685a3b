format_version: 3
id: no-idle-wait.left-waiting.any
invariant: no-idle-wait
waiver:
  reason: The worker does not look at its queue after a cancel. Confirmed by confirm/cancelled-head.py.
message: Step s3 still waits, though a has a free slot. It should go to a.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  fields:
    step:
      memory: [1, 2, 3]
      priority: [0, 1]
  timeline:
    events: [fail, cancel, burst]
    slots: [3]
    queue: fifo
    on_fail: retry
    attempts:
      max: 3
      owed: true
    priority: step.priority
    dependencies: true
    size: step.memory
scenario:
  agents:
    - id: a
      slots: 3
  steps:
    - attributes:
        memory: 1
        priority: 1
    - attributes:
        memory: 3
        priority: 1
    - attributes:
        memory: 1
        priority: 1
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
    - type: submit
      step: s3
    - type: cancel
      step: s2
covers:
  made: "2027-01-01T10:41:04.440Z"
  ids:
    no-idle-wait.left-waiting.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 9173a173084f0175
    marks: | # Which scenarios failed. No need to review.
      M9DT0zOEYgMoJsQ2RNODi41NzoAIdeh24DA/2QCP/UToJ+g2ZDEQBgA=
