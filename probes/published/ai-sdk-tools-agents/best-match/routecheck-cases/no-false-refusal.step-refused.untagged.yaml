format_version: 3
id: no-false-refusal.step-refused.untagged
invariant: no-false-refusal
waiver:
  reason: findBestMatch removes digits before it matches. See confirm/best-match-drops-digits.mjs.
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
  made: "2027-01-01T07:20:57.426Z"
  ids:
    no-false-refusal.step-refused.untagged: []
    fits-match-on.rule-broken.untagged: []
  runs: 300
  record:
    seed: 1
    scenarios: 8fd25da9358b2bcc
    marks: | # Which scenarios failed. No need to review.
      XZDbDQQhDMQ6skJNkdx/Cac80N7uRxQyDIMhkGMSiEIwdaor9tqreyBn7/FVtU8s/aNNFhirhZXT2atNvs3izM7Z
      9uQw7EyQqMVyM1229sbk5Xa9TMVstv/1BneuOxi23H3//uUH
