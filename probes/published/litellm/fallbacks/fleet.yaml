agents:
  - { id: a, capabilities: [], attributes: { group: 1 } }
  - { id: b, capabilities: [], attributes: { group: 2 } }
