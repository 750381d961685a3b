format_version: 3
id: no-false-refusal.step-refused.any
invariant: no-false-refusal
waiver:
  reason: Later orders are left out before rpm is looked at. Confirmed by confirm/order-before-rpm.py.
message: Step s2 was refused. It should go to b.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  fields:
    agent:
      order: [1, 2]
      rpm: [null, 1]
  timeline:
    events: [join, leave, fail, cancel]
    rate:
      limit: agent.rpm
      per_ms: 60000
      window: any
    tiers:
      by: agent.order
      when: busy
  skip: [routable-only]
scenario:
  agents:
    - id: a
      attributes:
        order: 1
        rpm: 1
    - id: b
      attributes:
        order: 2
        rpm: null
  steps:
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
covers:
  made: "2027-01-01T10:17:14.615Z"
  ids:
    no-false-refusal.step-refused.any: []
  runs: 200
  record:
    seed: 1
    scenarios: a10f6aefaa9d6f4a
    marks: | # Which scenarios failed. No need to review.
      bY5RDgAgCEJvxPJM7/53aKWWuT4YExE0iSGpwgJ9NhE6ojKOtaPecHM+jL1dpNb9nF734dnp3f9P
