agents:
  - { id: a, capabilities: [read], profile: { success_rate: 1, trust_score: 1 } }
  - { id: b, capabilities: [read] }
steps:
  - required_capabilities: [read]
