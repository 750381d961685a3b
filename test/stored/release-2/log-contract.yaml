fields:
  agent: { region: [eu, us] }
  step: { residency: [eu, us] }
rules:
  - { id: in-region, require: agent.region == step.residency }
