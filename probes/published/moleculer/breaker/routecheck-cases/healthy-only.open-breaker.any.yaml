format_version: 3
id: healthy-only.open-breaker.any
invariant: healthy-only
waiver:
  reason: After a node restarts, its breaker no longer stops calls. See confirm/breaker-after-restart.mjs.
message: Step s5 went to a, which has an open breaker, with 10,000 ms of its cooldown left. It
  should be refused.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  timeline:
    events: [join, leave, update, burst]
    breaker:
      failures: 3
      cooldown_ms: 10000
      counts: window
  skip: [routable-only]
scenario:
  agents:
    - id: a
  steps:
    - {}
    - {}
    - {}
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: leave
      agent: a
    - type: join
      agent:
        id: a
    - type: submit
      step: s2
    - type: submit
      step: s3
    - type: fail
      step: s2
    - type: fail
      step: s3
    - type: submit
      step: s4
    - type: fail
      step: s4
    - type: submit
      step: s5
covers:
  made: "2027-01-01T07:21:34.859Z"
  ids:
    healthy-only.open-breaker.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 350167e47650aacf
    marks: | # Which scenarios failed. No need to review.
      M9TT0zNEwgY4sGEyqjpDLPpwiRugyCdjqIeyk5HVGeBzC277kg2xqDHAoh6fPdjdracHAA==
