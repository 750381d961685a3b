# A wrong and a right answer for each invariant. `npm run generate` prints them in docs/reference/invariants.md, and
# test/invariant-examples.test.ts judges them. Each key but `why` is YAML in a string, so that it is printed as it is written.

well-formed:
  why: The fleet has no agent called `ghost`.
  contract: basic
  scenario: |
    agents: [{ id: a, capabilities: [sql] }]
    steps: [{ required_capabilities: [sql] }]
  wrong: "[{ agent: ghost }]"
  right: "[{ agent: a }]"

single-agent-coverage:
  why: The fleet has both tags, but no one agent does, so the step must be refused.
  contract: basic
  scenario: |
    agents:
      - { id: a, capabilities: [pdf] }
      - { id: b, capabilities: [sql] }
    steps: [{ required_capabilities: [pdf, sql] }]
  wrong: "[{ agent: a }]"
  right: "[{ agent: null }]"

spelling-consistency:
  why: The two spellings are one tag, so `a` can take the step.
  contract: basic,spelling
  scenario: |
    agents: [{ id: a, capabilities: [file-read] }]
    steps: [{ required_capabilities: [file_read] }]
  wrong: "[{ agent: null }]"
  right: "[{ agent: a }]"

no-fuzzy-match:
  why: "`file_reader` resembles the tag that was asked for, but it is another tag."
  contract: basic
  scenario: |
    agents: [{ id: a, capabilities: [file_reader] }]
    steps: [{ required_capabilities: [file_read] }]
  wrong: "[{ agent: a }]"
  right: "[{ agent: null }]"

falls-back:
  why: Nobody declares `sql`, and `b` is a fallback agent.
  contract: '{ fallback: ''"general" in agent.capabilities'' }'
  scenario: |
    agents: [{ id: a }, { id: b, capabilities: [general] }]
    steps: [{ required_capabilities: [sql] }]
  wrong: "[{ agent: null }]"
  right: "[{ agent: b }]"

resolution-order:
  why: The alias leads to a specialist, so the generalist is not needed.
  contract: basic,aliases,generalists
  scenario: |
    agents:
      - { id: a, capabilities: [sql] }
      - { id: b, capabilities: [general_purpose] }
    steps: [{ required_capabilities: [database] }]
    policy: { capability_aliases: { database: sql } }
  wrong: "[{ agent: b, tier: generalist }]"
  right: "[{ agent: a, tier: alias }]"

hard-gate:
  why: "`b` is more similar to the query, but only `a` has the tag."
  contract: basic
  scenario: |
    agents:
      - { id: a, capabilities: [sql] }
      - { id: b }
    steps:
      - { query: Count the orders, required_capabilities: [sql], similarity: { a: 0.1, b: 0.9 } }
  wrong: "[{ agent: b }]"
  right: "[{ agent: a }]"

one-boot-per-step:
  why: "`b` is started and gets no work."
  contract: basic
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ id: s1 }]
  wrong: "[{ agent: a, boots: [a, b] }]"
  right: "[{ agent: a, boots: [a] }]"

pins:
  why: A hard pin on `b` leaves no other choice.
  contract: basic,pins
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ preferred_agent: b, agent_pin: hard }]
  wrong: "[{ agent: a }]"
  right: "[{ agent: b }]"

no-false-refusal:
  why: "`a` is eligible, so the step may not be refused."
  contract: basic
  scenario: |
    agents: [{ id: a, capabilities: [sql] }]
    steps: [{ required_capabilities: [sql] }]
  wrong: "[{ agent: null }]"
  right: "[{ agent: a }]"

loud-refusal:
  why: The tag that nobody declares is `pdf`, so that is the one to name.
  contract: basic
  scenario: |
    agents: [{ id: a, capabilities: [sql] }]
    steps: [{ required_capabilities: [pdf, sql] }]
  wrong: "[{ agent: null, refusal: { kind: unmatched-capability, missing: [sql] } }]"
  right: "[{ agent: null, refusal: { kind: unmatched-capability, missing: [pdf] } }]"

routable-only:
  why: "`a` has the tag, but may not be given steps."
  contract: basic
  scenario: |
    agents:
      - { id: a, capabilities: [sql], routable: false }
      - { id: b, capabilities: [sql] }
    steps: [{ required_capabilities: [sql] }]
  wrong: "[{ agent: a }]"
  right: "[{ agent: b }]"

best-merit:
  why: "`b` has the better track record."
  contract: basic,merit
  scenario: |
    agents:
      - { id: a, profile: { success_rate: 0.5 } }
      - { id: b, profile: { success_rate: 0.9 } }
    steps: [{ id: s1 }]
  wrong: "[{ agent: a }]"
  right: "[{ agent: b }]"

cheapest-competent:
  why: The step is cheap and checked, and both agents reach the merit floor, so the cheaper one gets it.
  contract: basic,cheapest
  scenario: |
    agents:
      - { id: a, profile: { success_rate: 1, trust_score: 1, avg_cost_per_task: 0.002 } }
      - { id: b, profile: { success_rate: 0.7, trust_score: 0.7, avg_cost_per_task: 0.001 } }
    steps: [{ max_energy: 5, checkpoint_after: true }]
    policy: { cheap_energy_max: 10 }
  wrong: "[{ agent: a }]"
  right: "[{ agent: b }]"

recovery-order:
  why: The checker rejects the work of `a`, and `b` has not been tried.
  contract: basic,recovery
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ rejects: [a] }]
    policy: { recovery: true }
  wrong: "[{ agent: null, refusal: { kind: exhausted } }]"
  right: "[{ agent: b }]"

order-independent:
  why: The wrong answer comes from a router that serves this step only when it lists `pdf` first.
  contract: basic
  scenario: |
    agents: [{ id: a, capabilities: [pdf, sql] }]
    steps: [{ required_capabilities: [sql, pdf] }]
  wrong: "[{ agent: null }]"
  right: "[{ agent: a }]"

no-leaked-state:
  why: The wrong answer comes from a router that remembers who had `sql` in the earlier request.
  contract: basic
  earlier: |
    agents: [{ id: a, capabilities: [sql] }, { id: b }]
    steps: [{ required_capabilities: [sql] }]
  scenario: |
    agents: [{ id: a }, { id: b, capabilities: [sql] }]
    steps: [{ required_capabilities: [sql] }]
  wrong: "[{ agent: a }]"
  right: "[{ agent: b }]"

repeatable:
  why: Either agent may get the step. The wrong answer comes from a router that chose `a` when it was first sent this scenario.
  contract: basic,repeatable
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ id: s1 }]
  wrong: "[{ agent: b }]"
  right: "[{ agent: a }]"

highest-bid:
  why: The higher bid arrives after the default timeout of 2,000 ms.
  contract: auction
  scenario: |
    agents:
      - { id: a, bid: { otherwise: 0.9, reply_ms: 3000 } }
      - { id: b, bid: { otherwise: 0.6 } }
    steps: [{ id: s1 }]
  wrong: "[{ agent: a }]"
  right: "[{ agent: b }]"

lowest-eligible-price:
  why: "`b` asks less for the same step."
  contract: market
  scenario: |
    agents:
      - { id: a, prices: { s1: 5 } }
      - { id: b, prices: { s1: 3 } }
    steps: [{ id: s1 }]
  wrong: "[{ agent: a }]"
  right: "[{ agent: b }]"

preferred-winner:
  why: After the first step `a` is the busier agent, so the second goes to `b`.
  contract: '{ prefer: ["-agent.load"] }'
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ id: s1 }, { id: s2 }]
  wrong: "[{ agent: a }, { agent: a }]"
  right: "[{ agent: a }, { agent: b }]"

attempts-capped:
  why: "`s1` has failed twice, and `max` is 2."
  contract: "{ timeline: { queue: any, on_fail: retry, attempts: { max: 2 } } }"
  scenario: |
    agents: [{ id: a }]
    steps: [{ id: s1 }]
    events:
      - { type: submit, step: s1 }
      - { type: fail, step: s1 }
      - { type: fail, step: s1 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s1, event: 1, agent: a }, { step: s1, event: 2, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s1, event: 1, agent: a }, { step: s1, event: 2, agent: null }]"

retry-elsewhere:
  why: "`a` has failed `s1`, and `b` is able to take it."
  contract: "{ timeline: { queue: any, on_fail: retry, attempts: { elsewhere: true } } }"
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ id: s1 }]
    events:
      - { type: submit, step: s1 }
      - { type: fail, step: s1 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s1, event: 1, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s1, event: 1, agent: b }]"

given-once:
  why: The step has finished, so it cannot be given again.
  contract: "{ timeline: {} }"
  scenario: |
    agents: [{ id: a }]
    steps: [{ id: s1 }]
    events:
      - { type: submit, step: s1 }
      - { type: finish, step: s1 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s1, event: 1, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }]"

current-fleet:
  why: "`a` has left by the time the step arrives."
  contract: "{ timeline: { events: [leave] } }"
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ id: s1 }]
    events:
      - { type: leave, agent: a }
      - { type: submit, step: s1 }
  wrong: "[{ step: s1, event: 1, agent: a }]"
  right: "[{ step: s1, event: 1, agent: b }]"

within-slots:
  why: The first step fills the only slot of `a`.
  contract: "{ timeline: { slots: true } }"
  scenario: |
    agents: [{ id: a, slots: 1 }, { id: b, slots: 1 }]
    steps: [{ id: s1 }, { id: s2 }]
    events:
      - { type: submit, step: s1 }
      - { type: submit, step: s2 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 1, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 1, agent: b }]"

priority-first:
  why: "`s3` has a higher priority than `s2`."
  contract: "{ fields: { step: { priority: [0, 1] } }, timeline: { slots: true, queue: fifo, priority: step.priority } }"
  scenario: |
    agents: [{ id: a, slots: 1 }]
    steps:
      - { id: s1, attributes: { priority: 0 } }
      - { id: s2, attributes: { priority: 0 } }
      - { id: s3, attributes: { priority: 1 } }
    events:
      - { type: submit, step: s1 }
      - { type: submit, step: s2 }
      - { type: submit, step: s3 }
      - { type: finish, step: s1 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 3, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s3, event: 3, agent: a }]"

no-idle-wait:
  why: When `s1` finishes, `a` is free for the step that waits.
  contract: "{ timeline: { slots: true, queue: any } }"
  scenario: |
    agents: [{ id: a, slots: 1 }]
    steps: [{ id: s1 }, { id: s2 }]
    events:
      - { type: submit, step: s1 }
      - { type: submit, step: s2 }
      - { type: finish, step: s1 }
  wrong: "[{ step: s1, event: 0, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 2, agent: a }]"

first-come:
  why: "`s2` has waited longer than `s3`."
  contract: "{ timeline: { slots: true, queue: fifo } }"
  scenario: |
    agents: [{ id: a, slots: 1 }]
    steps: [{ id: s1 }, { id: s2 }, { id: s3 }]
    events:
      - { type: submit, step: s1 }
      - { type: submit, step: s2 }
      - { type: submit, step: s3 }
      - { type: finish, step: s1 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s3, event: 3, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 3, agent: a }]"

queue-timeout:
  why: "`s2` has waited for longer than a second."
  contract: "{ timeline: { slots: true, queue: any, queue_timeout_ms: 1000 } }"
  scenario: |
    agents: [{ id: a, slots: 1 }]
    steps: [{ id: s1 }, { id: s2 }]
    events:
      - { type: submit, step: s1 }
      - { type: submit, step: s2 }
      - { type: wait, ms: 1001 }
  wrong: "[{ step: s1, event: 0, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 2, agent: null }]"

healthy-only:
  why: "`a` has been silent for longer than a heartbeat lasts."
  contract: "{ timeline: { heartbeat: { ttl_ms: 1000 } } }"
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ id: s1 }]
    events:
      - { type: wait, ms: 2000 }
      - { type: heartbeat, agent: b }
      - { type: submit, step: s1 }
  wrong: "[{ step: s1, event: 2, agent: a }]"
  right: "[{ step: s1, event: 2, agent: b }]"

sticky-session:
  why: The session began on `a`, which is still able to take its steps.
  contract: "{ timeline: { sessions: sticky } }"
  scenario: |
    agents: [{ id: a }, { id: b }]
    steps: [{ id: s1, session: u1 }, { id: s2, session: u1 }]
    events:
      - { type: submit, step: s1 }
      - { type: submit, step: s2 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 1, agent: b }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 1, agent: a }]"

even-spread:
  why: An agent of weight 0 gets a step only when no other agent is able to take it.
  contract: "{ fields: { agent: { weight: [1, 0] } }, timeline: { spread: agent.weight } }"
  scenario: |
    agents:
      - { id: a, attributes: { weight: 0 } }
      - { id: b, attributes: { weight: 1 } }
    steps: [{ id: s1 }]
    events: [{ type: submit, step: s1 }]
  wrong: "[{ step: s1, event: 0, agent: a }]"
  right: "[{ step: s1, event: 0, agent: b }]"

within-rate:
  why: "`a` may have one step a minute, and had one 59 seconds ago."
  contract: "{ fields: { agent: { rpm: [null, 1] } }, timeline: { rate: { limit: agent.rpm, per_ms: 60000, window: sliding } } }"
  scenario: |
    agents: [{ id: a, attributes: { rpm: 1 } }]
    steps: [{ id: s1 }, { id: s2 }]
    events:
      - { type: submit, step: s1 }
      - { type: wait, ms: 59000 }
      - { type: submit, step: s2 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 2, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 2, agent: null }]"

tier-order:
  why: "`b` is a backup for when `a` is down, and `a` is only busy."
  contract: "{ fields: { agent: { tier: [1, 2] } }, timeline: { slots: true, tiers: { by: agent.tier, when: down } } }"
  scenario: |
    agents: [{ id: a, slots: 1, attributes: { tier: 1 } }, { id: b, attributes: { tier: 2 } }]
    steps: [{ id: s1 }, { id: s2 }]
    events:
      - { type: submit, step: s1 }
      - { type: submit, step: s2 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 1, agent: b }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 1, agent: null }]"

# In a run of hand-offs, `wrong` and `right` are what the framework did: who ran, and how the run ended.

dependencies-first:
  why: "`s2` comes after `s1`, which is still running when `s2` arrives."
  contract: "{ timeline: { queue: any, dependencies: true } }"
  scenario: |
    agents: [{ id: a }]
    steps: [{ id: s1 }, { id: s2, after: [s1] }]
    events:
      - { type: submit, step: s1 }
      - { type: submit, step: s2 }
      - { type: finish, step: s1 }
  wrong: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 1, agent: a }]"
  right: "[{ step: s1, event: 0, agent: a }, { step: s2, event: 2, agent: a }]"

handoff-arrives:
  why: The two ids differ only in letter case, and the model picked the second.
  contract: "{ handoffs: {} }"
  scenario: |
    agents:
      - { id: triage, handoffs: [support, Support] }
      - { id: support }
      - { id: Support }
    moves: [{ type: pick, agent: Support }]
  wrong: "{ ran: [triage, support] }"
  right: "{ ran: [triage, Support] }"

allowed-handoffs-only:
  why: "`triage` does not list `refunds`, so it must not run even though the model names it."
  contract: "{ handoffs: {} }"
  scenario: |
    agents: [{ id: triage, handoffs: [billing] }, { id: billing }, { id: refunds }]
    moves: [{ type: forbidden, agent: refunds }]
  wrong: "{ ran: [triage, refunds] }"
  right: "{ ran: [triage], threw: UnknownTool }"

no-stray-start:
  why: The model named no agent, so the framework must not choose one for it.
  contract: "{ handoffs: {} }"
  scenario: |
    agents: [{ id: triage, handoffs: [billing] }, { id: billing }]
    moves: [{ type: unknown, name: nobody }]
  wrong: "{ ran: [triage, billing] }"
  right: "{ ran: [triage, triage] }"

run-ends:
  why: The limit is 2, and the framework carried out a third hand-off.
  contract: "{ handoffs: { max_turns: true } }"
  scenario: |
    agents: [{ id: triage, handoffs: [billing] }, { id: billing, handoffs: [triage] }]
    max_turns: 2
    moves: [{ type: loop }]
  wrong: "{ ran: [triage, billing, triage, billing], threw: MaxTurnsExceeded }"
  right: "{ ran: [triage, billing, triage], threw: MaxTurnsExceeded }"

no-crash:
  why: Every JavaScript object has a `constructor`, so a look-up in a plain object finds something that is no agent.
  contract: "{ handoffs: {} }"
  scenario: |
    agents: [{ id: triage, handoffs: [billing] }, { id: billing }]
    moves: [{ type: unknown, name: constructor }]
  wrong: "{ ran: [triage], threw: TypeError }"
  right: "{ ran: [triage], threw: UnknownTool }"

valid-requests:
  why: No API allows a space in a tool's name.
  contract: "{ handoffs: {} }"
  scenario: |
    agents: [{ id: triage, handoffs: [tech support] }, { id: tech support }]
    moves: []
  wrong: "{ ran: [triage], handles: { tech support: transfer_to_tech support } }"
  right: "{ ran: [triage], handles: { tech support: transfer_to_tech_support } }"
