target: fault:similarity-veto
contract: basic
require: [hard-gate]
check:
  runs: 100
  cases: waivers
