format_version: 3
id: within-slots.full-agent.any
invariant: within-slots
waiver:
  reason: After its concurrency is lowered, a worker starts one more job. See confirm/one-more-job.mjs.
message: "Step s2 went to a, which is full: it runs 1 step and has 1 slot. It should wait."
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
      slots: 2
  steps:
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: update
      agent:
        id: a
        slots: 1
    - type: submit
      step: s2
covers:
  made: "2027-01-01T10:07:27.528Z"
  ids:
    within-slots.full-agent.any: []
  not: [no-idle-wait.left-waiting.any]
  runs: 100
  record:
    seed: 1
    scenarios: 8701a644c12f0875
    marks: | # Which scenarios failed. No need to review.
      TYnBCQAwEMI2CteZsv8OxUNoH2KMAgIjnCRMWXcfXDdpKdOPOt/+fPoC
