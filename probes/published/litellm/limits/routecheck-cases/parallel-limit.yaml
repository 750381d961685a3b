format_version: 3
id: within-slots.full-agent.any
invariant: within-slots
waiver:
  reason: The semaphore expires after ten minutes. Confirmed by confirm/parallel-limit.py.
message: "Step s2 went to a, which is full: it runs 1 step and has 1 slot. It should wait."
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
        model: openai/gpt-4o
      id: a
  steps:
    - {}
    - {}
  events:
    - type: submit
      step: s1
    - type: wait
      ms: 600001
    - type: submit
      step: s2
covers:
  made: "2027-01-01T07:22:55.774Z"
  ids:
    within-slots.full-agent.any: [agents.slots, events.wait]
  not: [no-false-refusal.step-refused.any]
  runs: 300
  record:
    seed: 1
    scenarios: c4b547d413a72f92
    marks: | # Which scenarios failed. No need to review.
      dY+LCQAxDEI3kmSmt/8OBzbmCseVkp+aWgSNAOTkEirdzIoXM47UyGhF7xiSdlu53l65XO820IrOu0N3aG53n6MW
      GrfxqvnHj+Joev3G/8Hqng3/AQ==
