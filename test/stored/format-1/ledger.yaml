format_version: 1
title: A stored ledger
target: reference
claims:
  - id: all-tags
    source: Section 2
    claim: A step goes only to an agent that has all of its tags.
    evidence:
      - { invariant: single-agent-coverage, runs: 100 }
    control: { target: "fault:any-tag" }
  - id: best-first
    source: Section 3
    claim: The better record wins.
    evidence:
      - { case: scenario.yaml, expect: { agent: a } }
    control: { target: market }
  - id: fast
    source: Section 5
    claim: Routing takes under a millisecond in production.
    untestable: We have no production traces.
