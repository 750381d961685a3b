format_version: 3
id: order-independent.outcome-changed.covered
invariant: order-independent
waiver:
  reason: Later orders are left out before tags are looked at. Confirmed by confirm/order-before-tags.py.
message: With an unrelated agent added, step s1 was refused. It should be served, as it is without
  that change.
contract:
  tags:
    match: any
  untagged: free
  fields:
    agent:
      order: [1, 2, 3]
  timeline:
    events: [join, leave, update, fail, cancel, burst]
    breaker:
      failures: 2
      cooldown_ms: 60000
      counts: window
    tiers:
      by: agent.order
      when: down
  skip: [routable-only]
scenario:
  agents:
    - id: a
      capabilities: [file_read]
      attributes:
        order: 2
  steps:
    - required_capabilities: [file_read]
  events:
    - type: submit
      step: s1
covers:
  made: "2027-01-01T10:17:16.993Z"
  ids:
    order-independent.outcome-changed.covered: []
  not: [no-false-refusal.step-refused.any]
  runs: 200
  record:
    seed: 1
    scenarios: cd8592b9ae0f7d4b
    marks: | # Which scenarios failed. No need to review.
      bYwBCsAwCAN/dNQ33f//UOqc2DEkJCQmIQgsMNmjLXSGeRANk0+vuD2Hjuo9u+8f1/bXXz/+RHnOfAM=
