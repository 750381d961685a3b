format_version: 3
id: no-idle-wait.left-waiting.any
invariant: no-idle-wait
waiver:
  reason: A queued task is never given out. See confirm/queued-for-good.mjs.
message: Step s2 still waits, though a has a free slot. It should go to a.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  timeline:
    events: [join, leave, fail, cancel, burst]
    slots: [1]
    queue: any
    on_fail: retry
scenario:
  agents:
    - slots: 1
      id: a
  steps:
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
    - type: leave
      agent: a
    - type: join
      agent:
        slots: 1
        id: a
covers:
  made: "2027-01-01T07:21:10.842Z"
  ids:
    no-idle-wait.left-waiting.any: []
  runs: 300
  record:
    seed: 1
    scenarios: aba2b56d3cc7d70a
    marks: | # Which scenarios failed. No need to review.
      PZCJDQAxCMM2smAm77/DCUKv6kNpMFFFW1BnWUA7OS83k9xXASenSa4hr2hFZDSpr70sl+IxpaNxOO304PhXmh4b
      jq/fj1DeWM5xn59lpmf9rGfsTn7W87y9Ciwu/v8g+wc=
