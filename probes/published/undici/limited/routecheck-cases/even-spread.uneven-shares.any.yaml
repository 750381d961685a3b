format_version: 3
id: even-spread.uneven-shares.any
invariant: even-spread
waiver:
  reason: A request that fills an upstream moves the turn on twice. See confirm/upstream-starved.mjs.
message: Step s43 ends a run in which b got none of the 43 steps that it was able to take. It should
  have been a run in which b got some.
contract: {}
scenario: {}
covers:
  made: "2027-01-01T07:23:12.745Z"
  ids:
    even-spread.uneven-shares.any: []
  not: [no-idle-wait.left-waiting.any]
  runs: 300
  record:
    seed: 1
    scenarios: 1020704fe2270291
    marks: | # Which scenarios failed. No need to review.
      fY9hDsBQBINv1HCm7/53WHhmbMl+CKpVXMiQTJIjubImssdMjXVEz5hT/Ml9OH/40RvbY+qoKO30Ifxvrn/uIrO/
      9jc2NOnD+g870LrrAg==
