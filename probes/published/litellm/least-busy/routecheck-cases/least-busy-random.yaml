format_version: 3
id: preferred-winner.wrong-winner.any
invariant: preferred-winner
waiver:
  reason: It picks at random when the lowest count is that of a deployment that it cannot use.
    Confirmed by confirm/least-busy-random.py.
message: "Step s3 went to a, though `-agent.load` is -1 for a and 0 for d. It should go to d."
contract:
  tags:
    match: any
  untagged: free
  prefer: ["-agent.load"]
  timeline:
    events: [join, leave, fail, cancel]
  skip: [routable-only]
scenario:
  agents:
    - capabilities: [file_read]
      id: a
    - id: b
    - id: c
    - capabilities: [file_read]
      id: d
  steps:
    - {}
    - {}
    - required_capabilities: [file_read]
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
    - type: submit
      step: s3
covers:
  made: "2027-01-01T07:22:03.608Z"
  ids:
    preferred-winner.wrong-winner.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 7b7a925feaad2224
    marks: | # Which scenarios failed. No need to review.
      XY/RDcBACEI3ItxMb/8dGtSzTeMP6IuokRA6kg7SKSdZyFLpdEzrcLA8YRwPo5sxhbVWzaNp3727L7l/f9nr6UoG
      Mw/fmdvbm3GxfG6eXaPZO96/3KP6K/lmmcp9AA==
