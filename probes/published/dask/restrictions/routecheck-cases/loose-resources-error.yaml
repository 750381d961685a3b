format_version: 3
id: well-formed.error.any
invariant: well-formed
waiver:
  reason: allow_other_workers lifts a demand for resources. Confirmed by confirm/loose-resources-error.py.
message: "The target failed: KeyError('memory'). It should answer with one valid decision a step."
contract:
  extends: hard-pins
  tags:
    per_step:
      min: 0
      max: 0
  fields:
    agent:
      host: [127.0.0.1, 127.0.0.2]
      memory: [null, 4, 16]
    step:
      host: [null, 127.0.0.2]
      memory: [null, 4, 8]
      allow_other_workers: [false, true]
  rules:
    - id: on-the-named-host
      require: "step.host == null || step.preferred_agent != null || step.allow_other_workers ||
        agent.host == step.host"
    - id: enough-of-a-resource
      require: "step.memory == null || (agent.memory != null && agent.memory >= step.memory)"
  timeline:
    events: [join, leave, fail, cancel, burst]
    queue: any
    on_leave: requeue
scenario:
  agents:
    - attributes:
        host: 127.0.0.1
        memory: null
      id: a
  steps:
    - attributes:
        host: 127.0.0.2
        memory: 4
        allow_other_workers: true
  events:
    - type: submit
      step: s1
covers:
  made: "2027-01-01T07:21:05.613Z"
  ids:
    well-formed.error.any: []
  not: [enough-of-a-resource.rule-broken.any, no-idle-wait.left-waiting.any, pins.pin-ignored.any]
  runs: 300
  record:
    seed: 1
    scenarios: 661300a81546b0cf
    marks: | # Which scenarios failed. No need to review.
      VY7BDcAwCAM3OsFMt/8OFQHS9pEIgX12AImEKJwvgQCznjV7drbWaM3cIO17tr13YJxZm+XL9moIfnNJLuPkOZw6
      THYxP97tOL2cTuvp7O3v9bRuNIQvMydrWJvvAw==
