format_version: 3
id: priority-first.priority-passed.any
invariant: priority-first
waiver:
  reason: A retry takes its slot back, ahead of the queue. Confirmed by confirm/retry-before-priority.py.
message: Step s1 has priority 0, and went to a while s2 waits with priority 1. It should wait until
  s2 has been given.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  fields:
    step:
      priority: [0, 1, -1]
  timeline:
    events: [join, leave, fail, cancel, burst]
    slots: [1, 2]
    queue: fifo
    on_leave: requeue
    on_fail: retry
    attempts:
      max: 3
      owed: true
    priority: step.priority
scenario:
  agents:
    - id: a
      slots: 1
  steps:
    - attributes:
        priority: 0
    - attributes:
        priority: 1
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
    - type: fail
      step: s1
covers:
  made: "2027-01-01T10:33:21.612Z"
  ids:
    priority-first.priority-passed.any: [agents.slots, events.fail]
  runs: 300
  record:
    seed: 1
    scenarios: 4df202fecd09eaca
    marks: | # Which scenarios failed. No need to review.
      bY7ZDQAgCEM3amCmt/8OJogKxA/C0YOaJJdkksh+ygtW9+DR8apFwh6Xn0/Bo5yric7w3zP3tnkkTvOreTyzzt0Z
      uaFle9y4x68F
