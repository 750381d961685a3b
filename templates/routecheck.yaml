# Options for routecheck, spelt like its flags. A flag on the command line wins.
# ROUTER

# Your own agents and plans. With these, the workflow shows what each pull request does to them.
# They stand in sections so that `check` still generates its own. Add `policy` if you have one.
# coverage: { fleet: fleet.csv, plan: plans/ }
# diff: { fleet: fleet.csv, plan: plans/ }

# What your router promises. It is held to this and to nothing else, so uncomment what is true of it.
# The manual is node_modules/routecheck/docs/reference/contracts.md.
contract:
  extends: basic # add features with commas: basic,spelling,soft-pins
  # tags: { match: any, spelling: case }  # one of a step's tags is enough, in any letter case
  # uncovered: free  # a step that nobody is eligible for may go to a default agent
  # fields:  # your own, with the values to try. They arrive in `attributes`, and null means absent
  #   agent: { region: [eu, us] }
  #   step: { residency: [null, eu, us] }
  # rules:  # each must be true of the agent that gets a step
  #   - id: stays-in-region
  #     require: step.residency == null || agent.region == step.residency
  # prefer: ["-agent.load"]  # the highest number wins: here, the least busy agent
# A run that never judges one of these exits 3, so that it cannot pass by testing nothing.
# A rule's id may be listed too.
require:
  - well-formed
  - single-agent-coverage
  - hard-gate
  - no-false-refusal
  - no-fuzzy-match
  - routable-only
