channels: [conda-forge]
dependencies: [python=3.12, openai-agents=0.10.5]
