format_version: 3
id: no-false-refusal.step-refused.any
invariant: no-false-refusal
waiver:
  reason: Agents that are spawned in one millisecond share an id. See confirm/agents-share-an-id.mjs.
message: Step s2 was refused. It should go to a.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  timeline:
    events: [join, fail, burst, wait]
    slots: [1]
  skip: [routable-only]
scenario:
  agents:
    - slots: 1
      id: a
    - slots: 1
      id: b
  steps:
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
covers:
  made: "2027-01-01T07:22:11.711Z"
  ids:
    no-false-refusal.step-refused.any: []
    within-slots.full-agent.any: [events.join]
  runs: 300
  record:
    seed: 1
    scenarios: c4bf38fc12d6e012
    marks: | # Which scenarios failed. No need to review.
      RZDJDQAxCAM7sqCm6b+Hle0k+0L4DEHSSgAaxGaHAVE40/iYO3vwarSYL2p+TEnlXp6cr5PamTwi3toZvd54bs+E
      q9XvyN5eXn/k/Dfo8tGfrvT1PTqdvpv6/Rf7zus0Zv8H
