format_version: 3
id: no-false-refusal.step-refused.any
invariant: no-false-refusal
waiver:
  reason: A heartbeat does not revive a degraded swarm. See confirm/degraded-despite-heartbeats.mjs.
message: Step s1 was refused. It should go to a.
contract:
  timeline:
    events: [join, leave, fail, cancel, burst]
    slots: true
    heartbeat:
      ttl_ms: 90000
      grace_ms: 30000
  skip: [routable-only]
scenario:
  agents:
    - id: a
  steps:
    - {}
  events:
    - type: wait
      ms: 120000
    - type: heartbeat
      agent: a
    - type: submit
      step: s1
covers:
  made: "2027-01-01T07:21:15.647Z"
  ids:
    no-false-refusal.step-refused.any: [events.wait, events.heartbeat]
  runs: 300
  record:
    seed: 1
    scenarios: e9a1c436aa0b7f1d
    marks: | # Which scenarios failed. No need to review.
      XY/BEQAhCAM7ykBN238PN6cC0UdGXSKQlEhJISntHs1Qctez+PxrhfWKhx3x+v/+HM4S66x3iPYFzqdms3YGZsea
      g2Xg2pErg/uZHHw=
