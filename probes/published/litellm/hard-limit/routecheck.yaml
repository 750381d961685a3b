# With enforce_model_rate_limits, no deployment gets more than its `rpm` in a minute.
exec: python ../adapter.py simple-shuffle enforce
contract:
  tags: { per_step: { min: 0, max: 0 } }
  # A deployment cannot be switched off. A call that meets a limit gets a 429, even if another deployment has room.
  skip: [routable-only, no-false-refusal]
  fields:
    agent: { rpm: [1, 2, 3] }
  timeline:
    events: [join, leave, fail, cancel, burst]
    rate: { limit: agent.rpm, per_ms: 60000, window: any }
require: [within-rate]
