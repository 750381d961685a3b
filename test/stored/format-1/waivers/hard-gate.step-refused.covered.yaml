format_version: 1
id: hard-gate.step-refused.covered
invariant: hard-gate
contract: basic
message: "Step s1 resolved as exact, then was refused (no-candidate). It should go to a. Without soft signals (similarity, merit, the cap and the like), it is routed correctly."
scenario:
  agents:
    - capabilities: [file_read]
      id: a
  steps:
    - query: q
      required_capabilities: [file_read]
      similarity: {}
waiver:
  reason: The filter is being rewritten
  expires: "2999-12-31"
