format_version: 3
id: routable-only.unroutable-winner.any
invariant: routable-only
waiver:
  reason: A paused worker starts one more job. See confirm/one-more-job.mjs.
message: Step s1 went to a. It should pass over an agent that is not routable.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  timeline:
    events: [update]
    slots: [2]
    queue: fifo
scenario:
  agents:
    - id: a
      slots: 2
  steps:
    - {}
  events:
    - type: update
      agent:
        id: a
        routable: false
        slots: 2
    - type: submit
      step: s1
covers:
  made: "2027-01-01T10:07:26.951Z"
  ids:
    routable-only.unroutable-winner.any: [agents.slots, agents.routable, events.update]
  runs: 100
  record:
    seed: 1
    scenarios: 1dfa78b4a846e403
    marks: | # Which scenarios failed. No need to review.
      M9TT0zPU00s21NPTMwCzk8G0AZwPwQbJCDZMrUGyXnIyEt8QTR9MDgA=
