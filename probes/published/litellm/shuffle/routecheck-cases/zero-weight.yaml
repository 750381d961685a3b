format_version: 3
id: well-formed.error.any
invariant: well-formed
waiver:
  reason: It divides by the sum of the weights. Confirmed by confirm/zero-weight.py.
message: "The target failed: ZeroDivisionError('division by zero'). It should answer with one valid
  decision a step."
contract:
  tags:
    match: any
  untagged: free
  fields:
    agent:
      region_name: [null, eu, us]
      max_input_tokens: [1000, 20]
      weight: [1, 2, 9, 0]
    step:
      allowed_model_region: [null, eu]
      words: [1, 50]
  rules:
    - id: stays-in-region
      require: "step.allowed_model_region == null || agent.region_name == step.allowed_model_region"
    - id: fits-the-window
      require: "step.words + 7 <= agent.max_input_tokens"
  timeline:
    events: [join, leave, update, fail, cancel, burst]
    breaker:
      failures: 2
      cooldown_ms: 60000
      counts: window
    spread: agent.weight
  skip: [routable-only]
scenario:
  agents:
    - attributes:
        region_name: null
        max_input_tokens: 1000
        weight: 0
      id: a
  steps:
    - attributes:
        allowed_model_region: null
        words: 1
  events:
    - type: submit
      step: s1
covers:
  made: "2027-01-01T07:23:57.416Z"
  ids:
    well-formed.error.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 8f6e4e28288e5837
    marks: | # Which scenarios failed. No need to review.
      XY/JDQAxCAM7Qk5N038PqwRzaB9WDPIRFBEyjsF6F+csncjZ3F5Kg6xR0JrMAI2GA5UJpX08u0XvXsbNq76X3Xz+
      qj0zd8me/y0D3Jk+rd3FBw==
