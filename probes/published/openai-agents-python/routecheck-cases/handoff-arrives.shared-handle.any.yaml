format_version: 3
id: handoff-arrives.shared-handle.any
invariant: handoff-arrives
waiver:
  reason: Two agents get one tool name. See confirm/shared-tool-name.py.
message: "The target offered support and Support under one handle, `transfer_to_support`. It should
  give each agent a handle of its own, or turn the fleet down."
contract:
  handoffs:
    topology: graph
    control: transfer
    parallel: one
    max_turns: true
    disabled: true
scenario:
  agents:
    - id: triage
      handoffs: [support, Support]
    - id: support
    - id: Support
  start: triage
  moves: []
covers:
  made: "2027-01-01T10:45:28.147Z"
  ids:
    handoff-arrives.shared-handle.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 3dd51a65be388ea6
    marks: | # Which scenarios failed. No need to review.
      M9DT0zMA4mQQnZwMZhsgiyFwcjIWMQMUfnIyphgaTgarQxNL1sOrhwSMzc1Y1SUTtDcZrg4qBgA=
