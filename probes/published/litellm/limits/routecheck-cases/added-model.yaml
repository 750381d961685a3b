format_version: 3
id: no-false-refusal.step-refused.any
invariant: no-false-refusal
waiver:
  reason: An added model that the price map lacks fails the pre-call checks. Confirmed by
    confirm/added-model.py.
message: Step s1 was refused. It should go to a.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  fields:
    agent:
      model: [openai/gpt-4o, openai/self-hosted]
  timeline:
    events: [join, fail, cancel, burst]
    slots: [1, 2]
    queue: any
    patience_ms: 600000
  skip: [routable-only, no-idle-wait]
scenario:
  agents:
    - slots: 1
      attributes:
        model: openai/self-hosted
      id: a
  steps:
    - {}
  events:
    - type: submit
      step: s1
covers:
  made: "2027-01-01T07:22:51.218Z"
  ids:
    no-false-refusal.step-refused.any: [agents.slots]
  not: [within-slots.full-agent.any]
  runs: 300
  record:
    seed: 1
    scenarios: c4b547d413a72f92
    marks: | # Which scenarios failed. No need to review.
      dY+LCQAxDEI3kmSmt/8OBzbmCseVkp+aWgSNAOTkEirdzIoXM47UyGhF7xiSdlu53l65XO820IrOu0N3aG53n6MW
      GrfxqvnHj+Joev3G/8Hqng3/AQ==
