# Options for routecheck, spelt like its flags. A flag on the command line wins.
# ROUTER

# What the code around the model promises. The manual is node_modules/routecheck/docs/reference/handoffs.md.
contract:
  handoffs:
    # CONTRACT
  # rules:  # each must be true of every hand-off. `step.path` lists the agents that have run so far
  #   - id: refund-after-check
  #     require: agent.id != "refund" || "verify" in step.path
