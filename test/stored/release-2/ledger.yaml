format_version: 2
title: Regions
target: contract
contract:
  fields:
    agent: { region: [eu, us] }
    step: { residency: [null, eu] }
  rules:
    - id: in-region
      require: step.residency == null || agent.region == step.residency
claims:
  - id: in-region
    source: the router's manual
    claim: A step with a residency is run in that region.
    evidence: [{ invariant: in-region, runs: 50 }]
    control: { target: reference }
