format_version: 3
id: allowed-handoffs-only.unlisted-agent.any
invariant: allowed-handoffs-only
waiver:
  reason: A transfer reaches any agent in the tree. See confirm/forbidden-transfer.mjs.
message: The target let triage hand off to refunds, which it does not list. It should hand off only
  to an agent that the speaker lists.
contract:
  handoffs:
    topology: tree
    control: transfer
    parallel: one
    max_turns: true
scenario:
  agents:
    - id: triage
      handoffs: [billing]
    - id: billing
      parent: triage
      handoffs: [refunds]
    - id: refunds
      parent: billing
  start: triage
  moves:
    - type: forbidden
      agent: refunds
covers:
  made: "2027-01-01T10:44:24.098Z"
  ids:
    allowed-handoffs-only.unlisted-agent.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 56fc3453e6e8441d
    marks: | # Which scenarios failed. No need to review.
      XY/REcAwCEIn0stOb/8datRW7AcHJ0bIwf24e1Byg5xdj9IFdOcDe26mPqOvUTlmO4/J1Fu7W/vBSBf27s143/Dv
      snp2JvqPydFOqcN8AA==
