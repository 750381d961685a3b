format_version: 1
id: no-leaked-state.verdict-changed.any
invariant: no-leaked-state
contract: full
message: Alone it passes, and after the earlier requests it fails. Step s1 went to a. It should go to b, best by merit.
scenario:
  agents:
    - id: a
      profile: {}
    - id: b
  steps:
    - {}
preceded_by:
  - agents:
      - id: a
    steps:
      - {}
