# Options for routecheck, spelt like its flags. A flag on the command line wins.
# ROUTER

# What your router promises. Add each feature that it has, as in basic,spelling,pins:
# spelling, aliases, generalists, merit, pins, cheapest, exploration, recovery.
contract: basic

# A run that never judges one of these exits 3, so that it cannot pass by testing nothing.
require:
  - well-formed
  - single-agent-coverage
  - hard-gate
  - no-false-refusal
  - no-fuzzy-match
  - routable-only
