format_version: 3
id: no-false-refusal.step-refused.any
invariant: no-false-refusal
waiver:
  reason: A removed upstream is chosen until its last request ends. See
    confirm/removed-upstream-still-chosen.mjs.
message: Step s3 was refused. It should go to b.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  timeline:
    events: [join, leave, fail, burst]
    queue: any
    spread: "1"
  skip: [routable-only]
scenario:
  agents:
    - id: a
    - id: b
  steps:
    - {}
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: leave
      agent: a
    - type: submit
      step: s2
    - type: submit
      step: s3
covers:
  made: "2027-01-01T07:23:54.750Z"
  ids:
    no-false-refusal.step-refused.any: [events.leave]
  not: [no-idle-wait.left-waiting.any]
  runs: 300
  record:
    seed: 1
    scenarios: 21c8fdf38d36f3c3
    marks: | # Which scenarios failed. No need to review.
      XY/dEcAwCII34sxM3/479Pyhpn3wjCgEQDq6C4G4MSRF91wpfpzYu+QBX7zeMDOjRenW/fQQzD86qfFy1oO1cr++
      2pP9mTfVWRg+9lA2nbNzrT43Zo0H
