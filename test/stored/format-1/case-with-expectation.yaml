format_version: 1
id: expected-agent.other-winner.lower-merit
invariant: expected-agent
contract: full
message: "Step s1 went to a, and was expected to go to b, which is eligible, with a lower merit by the reference's formula."
expect:
  step: s1
  agent: b
scenario:
  agents:
    - id: a
      profile:
        success_rate: 1
        trust_score: 1
    - id: b
  steps:
    - {}
