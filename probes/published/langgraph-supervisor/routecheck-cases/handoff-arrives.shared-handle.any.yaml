format_version: 3
id: handoff-arrives.shared-handle.any
invariant: handoff-arrives
waiver:
  reason: Two agents get one tool name. See confirm/shared-tool-name.mjs.
message: "The target offered support and Support under one handle, `transfer_to_support`. It should
  give each agent a handle of its own, or turn the fleet down."
contract:
  handoffs:
    topology: star
    control: return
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
  made: "2027-01-01T10:55:52.244Z"
  ids:
    handoff-arrives.shared-handle.any: []
  not: [valid-requests.tool-name.any]
  runs: 300
  record:
    seed: 1
    scenarios: db9fd1498dbbe4d8
    marks: | # Which scenarios failed. No need to review.
      M9DT09XV09NLTtbTM9BDxQgxXV0DCBddDVgMrA5oigGQhakOTQzIgooh1GATw2YHNnmwXjQ3g8UQbgZ5EEkN2f4F
      AA==
