format_version: 3
id: valid-requests.unanswered-call.any
invariant: valid-requests
waiver:
  reason: One of two hand-offs gets no result. See confirm/two-handoffs.mjs.
message: "The target sent a request for billing that has a call of \"transfer_to_billing\" with no
  result, and OpenAI's chat completions API refuses that (source: users' reports of a 400). It
  should send only what the API accepts."
contract:
  handoffs:
    topology: graph
    control: transfer
    parallel: one
    max_turns: true
scenario:
  agents:
    - id: triage
      handoffs: [billing]
    - id: billing
  start: triage
  moves:
    - type: several
      agents: [billing, billing]
covers:
  made: "2027-01-01T10:52:56.037Z"
  ids:
    valid-requests.unanswered-call.any: [moves.several]
  not: [handoff-arrives.shared-handle.any, valid-requests.tool-name.any]
  runs: 300
  record:
    seed: 1
    scenarios: b6ca39ae3e2d076b
    marks: | # Which scenarios failed. No need to review.
      XVBbEgAhCDqRjHfi/ndY8VXbh2MRIOaAGUAScERNF5RnRpm5ONi37qWLooeLNKEfHo9P0pA4Wbz2WoyN7fzR74zy
      +s9P5M6kLIWdzFrw8tR1dfdO8wcc7ZPpAw==
