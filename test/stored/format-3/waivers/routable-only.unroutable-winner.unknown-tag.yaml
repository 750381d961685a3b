format_version: 3
id: routable-only.unroutable-winner.unknown-tag
invariant: routable-only
waiver:
  reason: known
message: Step s1 went to a. It should pass over an agent that is not routable.
contract: basic
scenario:
  agents:
    - id: a
      capabilities: [file_read]
      routable: false
  steps:
    - required_capabilities: [file_read]
covers:
  made: "2027-01-01T06:40:13.408Z"
  ids:
    routable-only.unroutable-winner.covered: [agents.routable]
    routable-only.unroutable-winner.fleet-only: []
    routable-only.unroutable-winner.unknown-tag: [agents.routable]
    routable-only.unroutable-winner.untagged: []
  runs: 300
  record:
    seed: 1
    scenarios: 94879bd9533b996a
    marks: | # Which scenarios failed. No need to review.
      dY6JCQAwCAM3ylKB23+E0kes1Ir4JcTIkrRK9FgiOBCJ0FLaqGomVWjJPFY809VL0HhkuFpry3ys7xd2ufoaBg==
