channels: [conda-forge]
dependencies: [python=3.12, langgraph=1.1.3, langchain=1.2.13, langchain-openai=1.1.11]
