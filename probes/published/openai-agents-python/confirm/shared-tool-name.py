"""Two agents whose names differ only in case get one tool name, so one of them cannot be reached."""

import json

import httpx
from agents import Agent, OpenAIChatCompletionsModel, Runner, set_tracing_disabled
from openai import AsyncOpenAI

set_tracing_disabled(True)
offered = []


def answer(request):
    """Calls the first tool that is offered, if any."""
    names = [tool["function"]["name"] for tool in json.loads(request.content).get("tools", [])]
    offered.extend(names)
    calls = [{"id": "call", "type": "function", "function": {"name": name, "arguments": "{}"}} for name in names[:1]]
    message = {"role": "assistant", "content": "Done.", "tool_calls": calls}
    return httpx.Response(200, json={"id": "answer", "choices": [{"index": 0, "message": message}]})


client = AsyncOpenAI(api_key="none", http_client=httpx.AsyncClient(transport=httpx.MockTransport(answer)))
model = OpenAIChatCompletionsModel("scripted", client)
triage = Agent("triage", model=model, handoffs=[Agent("Billing", model=model), Agent("billing", model=model)])
ran = Runner.run_sync(triage, "Hi").last_agent.name

print(f"The tools for Billing and billing are {' and '.join(offered)}.")
print(f"The model calls the first, and {ran} runs.")
print("reproduced" if offered[0] == offered[1] and ran == "billing" else "not reproduced")
