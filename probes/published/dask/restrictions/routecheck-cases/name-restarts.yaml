format_version: 3
id: no-idle-wait.left-waiting.any
invariant: no-idle-wait
waiver:
  reason: A name is turned into an address once, at submission. Confirmed by confirm/name-restarts.py.
message: Step s1 still waits, though a is able to take it. It should go to a.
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
    - preferred_agent: a
      agent_pin: hard
      attributes:
        host: null
        memory: null
        allow_other_workers: false
  events:
    - type: submit
      step: s1
    - type: leave
      agent: a
    - type: join
      agent:
        attributes:
          host: 127.0.0.1
          memory: null
        id: a
covers:
  made: "2027-01-01T07:21:11.240Z"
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
