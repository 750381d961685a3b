# A task is sent to a worker once those that it depends on have finished. One that fails has two more tries.
exec: python ../adapter.py retries keep
contract:
  tags: { per_step: { min: 0, max: 0 } }
  timeline:
    events: [join, fail, cancel, burst] # no worker leaves, as the results that it holds would be computed again
    queue: any
    dependencies: true
    on_fail: retry
    attempts: { max: 3, owed: true }
require: [dependencies-first, attempts-capped, no-idle-wait]
