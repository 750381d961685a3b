format_version: 3
id: no-idle-wait.left-waiting.any
invariant: no-idle-wait
waiver:
  reason: A new upstream takes only one request of a backlog. See confirm/backlog-skips-new-upstream.mjs.
message: Step s3 still waits, though a is able to take it. It should go to a.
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
    - type: join
      agent:
        id: a
covers:
  made: "2027-01-01T07:23:58.753Z"
  ids:
    no-idle-wait.left-waiting.any: []
  not: [no-false-refusal.step-refused.any]
  runs: 300
  record:
    seed: 1
    scenarios: 21c8fdf38d36f3c3
    marks: | # Which scenarios failed. No need to review.
      XY/dEcAwCII34sxM3/479Pyhpn3wjCgEQDq6C4G4MSRF91wpfpzYu+QBX7zeMDOjRenW/fQQzD86qfFy1oO1cr++
      2pP9mTfVWRg+9lA2nbNzrT43Zo0H
