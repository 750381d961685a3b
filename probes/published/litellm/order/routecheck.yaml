# Among the deployments with a matching tag, a later `order` is used only while the earlier ones are cooling down.
exec: python ../adapter.py simple-shuffle checks cooldowns
contract:
  tags: { match: any }
  untagged: free
  skip: [routable-only] # a deployment cannot be switched off
  fields:
    agent: { order: [1, 2, 3] }
  timeline:
    events: [join, leave, update, fail, cancel, burst]
    tiers: { by: agent.order, when: down }
    breaker: { failures: 2, cooldown_ms: 60000, counts: window }
require: [tier-order, no-false-refusal]
