format_version: 3
id: no-idle-wait.left-waiting.any
invariant: no-idle-wait
waiver:
  reason: A higher concurrency has no effect until a job ends. See confirm/raised-concurrency.mjs.
message: Step s2 still waits, though a has a free slot. It should go to a.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  timeline:
    events: [update]
    slots: [1, 2, 3]
    queue: fifo
  skip: [routable-only]
scenario:
  agents:
    - id: a
      slots: 1
  steps:
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
    - type: update
      agent:
        id: a
        slots: 2
covers:
  made: "2027-01-01T10:07:27.255Z"
  ids:
    no-idle-wait.left-waiting.any: [agents.slots, events.update]
  not: [within-slots.full-agent.any]
  runs: 100
  record:
    seed: 1
    scenarios: 8701a644c12f0875
    marks: | # Which scenarios failed. No need to review.
      TYnBCQAwEMI2CteZsv8OxUNoH2KMAgIjnCRMWXcfXDdpKdOPOt/+fPoC
