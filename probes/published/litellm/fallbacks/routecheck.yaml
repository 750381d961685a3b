# A call that fails is tried once more in its group, and then as often in the fallback group.
exec: python ../adapter.py simple-shuffle retries fallbacks
fleet: fleet.yaml # one in each group, as a call may use up its retries without trying every deployment
contract:
  tags: { per_step: { min: 0, max: 0 } }
  skip: [routable-only] # a deployment cannot be switched off
  fields:
    agent: { group: [1, 2] }
  timeline:
    events: [join, leave, fail, cancel, burst, wait]
    tiers: { by: agent.group, when: failed }
    on_fail: retry
    attempts: { max: 4 }
require: [tier-order, attempts-capped]
