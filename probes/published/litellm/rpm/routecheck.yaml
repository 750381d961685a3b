# Rate-limit aware routing passes over a deployment that has had its `rpm` in this minute.
exec: python ../adapter.py usage-based-routing-v2 checks
contract:
  tags: { per_step: { min: 0, max: 0 } }
  skip: [routable-only] # a deployment cannot be switched off
  fields:
    agent: { rpm: [null, 1, 2, 3] }
  timeline:
    events: [join, leave, fail, cancel, burst]
    rate: { limit: agent.rpm, per_ms: 60000, window: any }
require: [within-rate, no-false-refusal]
