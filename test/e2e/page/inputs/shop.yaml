handoffs: {}
rules:
  - id: verify-first
    summary: A refund comes after a check.
    require: agent.id != "refunds" || "verify" in step.path
