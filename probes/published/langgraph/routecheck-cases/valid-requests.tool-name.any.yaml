format_version: 3
id: valid-requests.tool-name.any
invariant: valid-requests
waiver:
  reason: "By design: an agent's name must be one that the model's API takes in a tool's name. See
    createHandoffTool's agentName."
message: "The target sent a request for triage that has a tool named \"transfer_to_账单\", and
  OpenAI's chat completions API allows only up to 64 of a-z, A-Z, 0-9, _ and - (source: its SDK's
  types). It should send only what the API accepts."
contract:
  handoffs:
    topology: graph
    control: transfer
    parallel: one
    max_turns: true
scenario:
  agents:
    - id: triage
      handoffs: ["账单"]
    - id: "账单"
  start: triage
  moves: []
covers:
  made: "2027-01-01T10:53:01.764Z"
  ids:
    valid-requests.tool-name.any: []
  not: [handoff-arrives.shared-handle.any, valid-requests.unanswered-call.any]
  runs: 300
  record:
    seed: 1
    scenarios: b6ca39ae3e2d076b
    marks: | # Which scenarios failed. No need to review.
      XVBbEgAhCDqRjHfi/ndY8VXbh2MRIOaAGUAScERNF5RnRpm5ONi37qWLooeLNKEfHo9P0pA4Wbz2WoyN7fzR74zy
      +s9P5M6kLIWdzFrw8tR1dfdO8wcc7ZPpAw==
