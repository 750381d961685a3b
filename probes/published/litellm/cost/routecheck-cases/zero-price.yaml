format_version: 3
id: preferred-winner.wrong-winner.any
invariant: preferred-winner
waiver:
  reason: A price of 0 counts as no price. Confirmed by confirm/zero-price.py.
message: "Step s1 went to b, though `-agent.input_cost_per_token - agent.output_cost_per_token` is
  -2 for b (`agent.input_cost_per_token` is 1, `agent.output_cost_per_token` is 1) and -1 for a
  (`agent.input_cost_per_token` is 1, `agent.output_cost_per_token` is 0). It should go to a."
contract:
  tags:
    match: any
  untagged: free
  fields:
    agent:
      model: [openai/self-hosted]
      input_cost_per_token: [1, 2, 0]
      output_cost_per_token: [1, 0]
  prefer: ["-agent.input_cost_per_token - agent.output_cost_per_token"]
  skip: [routable-only]
scenario:
  agents:
    - capabilities: [file_read]
      attributes:
        model: openai/self-hosted
        input_cost_per_token: 1
        output_cost_per_token: 0
      id: a
    - capabilities: [file_read]
      attributes:
        model: openai/self-hosted
        input_cost_per_token: 1
        output_cost_per_token: 1
      id: b
  steps:
    - required_capabilities: [file_read]
covers:
  made: "2027-01-01T07:21:27.317Z"
  ids:
    preferred-winner.wrong-winner.any: []
  runs: 300
  record:
    seed: 1
    scenarios: 24cb86220bde1e28
    marks: | # Which scenarios failed. No need to review.
      VU+BDcAwCPqI4E38/8MiqEubJkWLgJJQyqHQGFPemx7Ql5CI4GGBjfuVZC0ABRM8Vyvn2d9PmdtZF/ZCNNZWy5oG
      8eipJksdNR7JedsY83jxoLNK786YLPfh3T4=
