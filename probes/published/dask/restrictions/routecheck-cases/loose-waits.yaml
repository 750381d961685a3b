format_version: 3
id: no-idle-wait.left-waiting.any
invariant: no-idle-wait
waiver:
  reason: A worker that joins is not offered a waiting task with allow_other_workers. Confirmed by
    confirm/loose-waits.py.
message: Step s1 still waits, though a is able to take it. It should go to a.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  fields:
    step:
      host: [127.0.0.2]
      allow_other_workers: [true]
  timeline:
    events: [join]
    queue: any
scenario:
  agents: []
  steps:
    - attributes:
        host: 127.0.0.2
        allow_other_workers: true
  events:
    - type: submit
      step: s1
    - type: join
      agent:
        id: a
covers:
  made: "2027-01-01T07:21:09.138Z"
  ids:
    no-idle-wait.left-waiting.any: [events.join]
  not: [well-formed.error.any, enough-of-a-resource.rule-broken.any, pins.pin-ignored.any]
  runs: 300
  record:
    seed: 1
    scenarios: 661300a81546b0cf
    marks: | # Which scenarios failed. No need to review.
      VY7BDcAwCAM3OsFMt/8OFQHS9pEIgX12AImEKJwvgQCznjV7drbWaM3cIO17tr13YJxZm+XL9moIfnNJLuPkOZw6
      THYxP97tOL2cTuvp7O3v9bRuNIQvMydrWJvvAw==
