format_version: 3
id: handoff-arrives.never-arrived.any
invariant: handoff-arrives
waiver:
  reason: A name with no Latin letter gives an empty id. See confirm/empty-id.mjs.
message: "The target ended the run after triage picked 账单. It should run 账单 next."
contract:
  handoffs:
    topology: star
    control: transfer
    parallel: one
  rules:
    - id: no-handing-back
      require: "size(step.path) == 1"
scenario:
  agents:
    - id: triage
      handoffs: ["账单"]
    - id: "账单"
  start: triage
  moves:
    - type: pick
      agent: "账单"
covers:
  made: "2027-01-01T10:40:35.293Z"
  ids:
    handoff-arrives.never-arrived.any: []
  runs: 300
  record:
    seed: 1
    scenarios: c873b02253ddbbf6
    marks: | # Which scenarios failed. No need to review.
      M9DT09XVgxAGeqgYTQysDk0NmpiurgGGGjQxoA4MNWhiaPYmGxC0gwgMtgOsl2z/AgA=
