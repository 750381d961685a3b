agents:
  - { id: triage, handoffs: [faq, orders], prompt_has: what the customer needs }
  - { id: faq, prompt_has: questions about delivery }
  - { id: orders, handoffs: [verify], prompt_has: Look up }
  - { id: verify, handoffs: [refund], prompt_has: Check who }
  - { id: refund, prompt_has: Pay the order back }
