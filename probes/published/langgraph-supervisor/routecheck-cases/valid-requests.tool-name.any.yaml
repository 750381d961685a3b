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
    topology: star
    control: return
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
  made: "2027-01-01T10:56:10.689Z"
  ids:
    valid-requests.tool-name.any: []
  not: [handoff-arrives.shared-handle.any]
  runs: 300
  record:
    seed: 1
    scenarios: db9fd1498dbbe4d8
    marks: | # Which scenarios failed. No need to review.
      M9DT09XV09NLTtbTM9BDxQgxXV0DCBddDVgMrA5oigGQhakOTQzIgooh1GATw2YHNnmwXjQ3g8UQbgZ5EEkN2f4F
      AA==
