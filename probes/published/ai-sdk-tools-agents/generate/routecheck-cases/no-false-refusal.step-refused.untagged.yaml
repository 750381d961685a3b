format_version: 3
id: no-false-refusal.step-refused.untagged
invariant: no-false-refusal
waiver:
  reason: generate does not look at matchOn. See confirm/generate-ignores-match-on.mjs.
message: Step s1 was refused. It should go to a.
contract:
  tags:
    per_step:
      min: 0
      max: 0
  fields:
    agent:
      keywords:
        - []
        - [math]
        - [history, war]
        - [refund policy]
        - [s3]
      pattern: [null, "\\d{4}", "\\d+\\s*[+*]\\s*\\d+", "^help"]
    step:
      message:
        [
          hello,
          some math,
          MATH again,
          the war,
          your refund policy,
          my s3 bucket,
          back in 1066,
          "15 * 23",
          help me
        ]
  rules:
    - id: fits-match-on
      summary: "The message holds one of the agent's keywords, in any letter case, or matches its pattern."
      require: "agent.keywords.exists(word, step.message.lowerAscii().contains(word)) || (agent.pattern !=
        null && step.message.matches(agent.pattern))"
  skip: [routable-only]
scenario:
  agents:
    - attributes:
        keywords: []
        pattern: "\\d{4}"
      id: a
  steps:
    - attributes:
        message: back in 1066
covers:
  made: "2027-01-01T07:21:04.784Z"
  ids:
    no-false-refusal.step-refused.untagged: []
  runs: 300
  record:
    seed: 1
    scenarios: 8fd25da9358b2bcc
    marks: | # Which scenarios failed. No need to review.
      XZCBDQAhCAM3usBS3X+ET6li8iYIQilFIVpCNqABCYrJOVQjClQpjZUv0lPBmedizDPetCUFo3SUOJE5M6fCtpiO
      pMGcXLyOjvPavtc/p127ehb994yWzHr7Lvf+S/b7AA==
