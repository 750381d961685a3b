format_version: 2
id: in-region.rule-broken.covered
invariant: in-region
contract:
  fields:
    agent:
      region: [eu, us]
    step:
      residency: [eu, us]
  rules:
    - id: in-region
      require: "agent.region == step.residency"
message: "Step r2 went to billing-us, which breaks the rule in-region: `agent.region` is \"us\", `step.residency` is \"eu\". It should go to billing-eu."
scenario:
  agents:
    - id: billing-eu
      capabilities: [billing]
      attributes:
        region: eu
    - id: billing-us
      capabilities: [billing]
      attributes:
        region: us
  steps:
    - id: r2
      required_capabilities: [billing]
      attributes:
        residency: eu
waiver:
  reason: known
# `waive` wrote the rest, which needs no review. It lets the gate tell a new bug from this one.
masks:
  recorded: "2027-01-01T06:51:21.668Z"
  defects:
    - {id: in-region.rule-broken.covered, invariant: in-region, symptom: rule-broken, situation: covered, count: 1}
  others: []
