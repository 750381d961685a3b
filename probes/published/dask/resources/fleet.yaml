agents: [{ id: a, capabilities: [], slots: 3 }]
