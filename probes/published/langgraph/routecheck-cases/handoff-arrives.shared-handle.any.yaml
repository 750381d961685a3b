format_version: 3
id: handoff-arrives.shared-handle.any
invariant: handoff-arrives
waiver:
  reason: Two agents get one tool name. See confirm/shared-tool-name.mjs.
message: "The target offered support and Support under one handle, `transfer_to_support`. It should
  give each agent a handle of its own, or turn the fleet down."
contract:
  handoffs:
    topology: graph
    control: transfer
    parallel: one
    max_turns: true
scenario:
  agents:
    - id: triage
      handoffs: [support, Support]
    - id: support
    - id: Support
  start: triage
  moves: []
covers:
  made: "2027-01-01T10:52:58.603Z"
  ids:
    handoff-arrives.shared-handle.any: []
  not: [valid-requests.unanswered-call.any, valid-requests.tool-name.any]
  runs: 300
  record:
    seed: 1
    scenarios: b6ca39ae3e2d076b
    marks: | # Which scenarios failed. No need to review.
      XVBbEgAhCDqRjHfi/ndY8VXbh2MRIOaAGUAScERNF5RnRpm5ONi37qWLooeLNKEfHo9P0pA4Wbz2WoyN7fzR74zy
      +s9P5M6kLIWdzFrw8tR1dfdO8wcc7ZPpAw==
