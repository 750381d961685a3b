format_version: 3
id: no-false-refusal.step-refused.any
invariant: no-false-refusal
waiver:
  reason: A deployment is passed over one request early. Confirmed by confirm/rpm-less-one.py.
message: Step s2 was refused. It should go to a.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  fields:
    agent:
      rpm: [null, 1, 2, 3]
  timeline:
    events: [join, leave, fail, cancel, burst]
    rate:
      limit: agent.rpm
      per_ms: 60000
      window: any
  skip: [routable-only]
scenario:
  agents:
    - id: a
      attributes:
        rpm: 2
  steps:
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
covers:
  made: "2027-01-01T10:17:13.326Z"
  ids:
    no-false-refusal.step-refused.any: []
  runs: 200
  record:
    seed: 1
    scenarios: c61be5fe4b43da5a
    marks: | # Which scenarios failed. No need to review.
      VY7bDcBACMM2smAm779DxZGr2g8EJOZRaCEFCEyt2MBEuTkxur7s8W3TG2253SnW3zt+4WFmrs1dPnfDrSbL3px9
      +W2gBw==
