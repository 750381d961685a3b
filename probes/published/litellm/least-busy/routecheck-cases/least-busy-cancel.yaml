format_version: 3
id: preferred-winner.wrong-winner.any
invariant: preferred-winner
waiver:
  reason: A cancelled call is still counted. Confirmed by confirm/least-busy-cancel.py.
message: "Step s3 went to a, though `-agent.load` is -1 for a and 0 for b. It should go to b."
contract:
  tags:
    per_step:
      min: 0
      max: 1
  prefer: ["-agent.load"]
  timeline:
    events: [cancel]
  skip: [routable-only]
scenario:
  agents:
    - capabilities: [file_read]
      id: a
    - capabilities: [file_read]
      id: b
  steps:
    - {}
    - {}
    - required_capabilities: [file_read]
  events:
    - type: submit
      step: s1
    - type: submit
      step: s2
    - type: cancel
      step: s2
    - type: submit
      step: s3
covers:
  made: "2027-01-01T07:22:00.806Z"
  ids:
    preferred-winner.wrong-winner.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 7b7a925feaad2224
    marks: | # Which scenarios failed. No need to review.
      XY/RDcBACEI3ItxMb/8dGtSzTeMP6IuokRA6kg7SKSdZyFLpdEzrcLA8YRwPo5sxhbVWzaNp3727L7l/f9nr6UoG
      Mw/fmdvbm3GxfG6eXaPZO96/3KP6K/lmmcp9AA==
