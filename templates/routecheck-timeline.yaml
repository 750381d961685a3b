# Options for routecheck, spelt like its flags. A flag on the command line wins.
# ROUTER

# What your router promises. What you leave out is neither generated nor expected.
# The manual is node_modules/routecheck/docs/guides/test-a-pool.md.
contract:
  timeline:
    events: [join, leave, update, fail, cancel, burst]
    slots: true # an agent with no `slots` has no limit. If all of yours have one, list those to try: [1, 2]
    queue: fifo # or any, or none
    on_leave: requeue # or drop
    heartbeat: { ttl_ms: 30000 }
    # patience_ms: 1000 # if it polls its queue
    # breaker: { failures: 3, cooldown_ms: 60000 }
    # sessions: sticky
    # The manual has keys for backups, rate limits, priorities, retries, timeouts, sizes, dependencies and restarts.
  # fields:  # your own, with the values to try. They arrive in `attributes`, and null means absent
  #   agent: { region: [eu, us] }
  #   step: { residency: [null, eu, us] }
  # rules:  # each must be true of the agent that gets a step
  #   - id: stays-in-region
  #     require: step.residency == null || agent.region == step.residency
# A run that never judges one of these exits 3, so that it cannot pass by testing nothing.
# Add your rules' ids, and take out any that needs a key which you removed above.
require:
  - single-agent-coverage
  - current-fleet # needs join or leave
  - within-slots # needs slots
  - healthy-only # needs heartbeat or breaker
  - given-once
  - no-idle-wait # needs a queue
  - first-come # needs queue: fifo
