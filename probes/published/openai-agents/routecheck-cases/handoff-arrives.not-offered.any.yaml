format_version: 3
id: handoff-arrives.not-offered.any
invariant: handoff-arrives
waiver:
  reason: "By design: of two hand-offs with one tool name, it warns and offers one. See
    RunConfig.toolNameCollisionPolicy."
message: "The target did not offer tech-support to triage, though it offered tech_support as
  `transfer_to_tech_support`. It should offer every agent that the speaker may hand off to."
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
      handoffs: [tech-support, tech_support]
    - id: tech-support
    - id: tech_support
  start: triage
  moves: []
covers:
  made: "2027-01-01T10:42:12.057Z"
  ids:
    handoff-arrives.not-offered.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 3dd51a65be388ea6
    marks: | # Which scenarios failed. No need to review.
      M9DT0zOA4eRkBBuIk5HlsIslG2CqwSaGhlHtQbeXEozuvmR86pOJMA9JDQA=
