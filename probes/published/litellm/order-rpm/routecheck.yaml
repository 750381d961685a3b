# A later `order` is used once the earlier ones have had their `rpm`.
exec: python ../adapter.py usage-based-routing-v2 checks
contract:
  tags: { per_step: { min: 0, max: 0 } }
  skip: [routable-only] # a deployment cannot be switched off
  fields:
    agent: { order: [1, 2], rpm: [null, 1] }
  timeline:
    events: [join, leave, fail, cancel]
    tiers: { by: agent.order, when: busy }
    rate: { limit: agent.rpm, per_ms: 60000, window: any }
require: [tier-order, no-false-refusal]
