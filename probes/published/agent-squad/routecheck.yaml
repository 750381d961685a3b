# From the package's README: a classifier picks one agent for the user's input, and that agent's answer goes to the user.
target: adapter.mjs
contract:
  handoffs: { topology: star, control: transfer, parallel: one }
  rules:
    - id: no-handing-back
      require: size(step.path) == 1
