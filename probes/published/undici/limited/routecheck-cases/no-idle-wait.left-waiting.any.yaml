format_version: 3
id: no-idle-wait.left-waiting.any
invariant: no-idle-wait
waiver:
  reason: A new upstream takes one request of a backlog. See confirm/backlog-skips-new-upstream.mjs.
message: Step s3 still waits, though b has a free slot. It should go to b.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  timeline:
    events: [join, fail, burst]
    slots: [1, 2, 3]
    queue: any
    spread: "1"
  skip: [routable-only]
scenario:
  agents:
    - slots: 1
      id: a
  steps:
    - {}
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
    - type: submit
      step: s3
    - type: join
      agent:
        slots: 2
        id: b
covers:
  made: "2027-01-01T07:23:18.880Z"
  ids:
    no-idle-wait.left-waiting.any: [events.join]
  not: [even-spread.uneven-shares.any]
  runs: 300
  record:
    seed: 1
    scenarios: 1020704fe2270291
    marks: | # Which scenarios failed. No need to review.
      fY9hDsBQBINv1HCm7/53WHhmbMl+CKpVXMiQTJIjubImssdMjXVEz5hT/Ml9OH/40RvbY+qoKO30Ifxvrn/uIrO/
      9jc2NOnD+g870LrrAg==
