format_version: 3
id: no-false-refusal.step-refused.any
invariant: no-false-refusal
waiver:
  reason: Shard keeps choosing a node whose breaker is open. See confirm/shard-open-breaker.mjs.
message: Step s4 was refused. It should go to b.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  timeline:
    events: [burst]
    breaker:
      failures: 3
      cooldown_ms: 10000
      counts: window
    sessions: hashed
  skip: [routable-only]
scenario:
  agents:
    - id: a
    - id: b
  steps:
    - {}
    - {}
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: fail
      step: s1
    - type: submit
      step: s2
    - type: submit
      step: s3
    - type: fail
      step: s3
    - type: finish
      step: s2
    - type: submit
      step: s4
covers:
  made: "2027-01-01T07:21:55.957Z"
  ids:
    no-false-refusal.step-refused.any: [events.fail]
  runs: 300
  record:
    seed: 1
    scenarios: 35b68c6b7194f864
    marks: | # Which scenarios failed. No need to review.
      VY/JDQRBCAMzsiCmyj+Hkbm294FAgAsTEikJSVmBM3E95LrjV2frOtBpzAiKIWhGHHvmow/++ymuV7dGb87dRpsZ
      L/Tca7ysl+0d+1xNMddrDP/xNpn9v3Qf
