# With `num_retries: 1`, a call that fails is tried once more, unless its retry policy allows that error no retries.
exec: python ../adapter.py simple-shuffle retries
contract:
  tags: { per_step: { min: 0, max: 0 } }
  skip: [routable-only] # a deployment cannot be switched off
  timeline:
    events: [join, leave, fail, cancel, burst, wait]
    on_fail: retry
    attempts: { max: 2, final: true } # no retry is owed, as a group of one deployment backs off
require: [attempts-capped]
