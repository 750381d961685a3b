"""If the model calls two hand-off tools in one answer, the next request holds a call that has no result."""

import json
import os

os.environ.update({f"{a}_{b}": "false" for a in ("LANGSMITH", "LANGCHAIN") for b in ("TRACING", "TRACING_V2")})

import httpx
from langchain.agents import create_agent
from langchain.tools import ToolRuntime, tool
from langchain_openai import ChatOpenAI
from langgraph.graph import MessagesState, StateGraph
from langgraph.types import Command

requests = []


def answer(request):
    """Calls every tool that is offered."""
    requests.append(json.loads(request.content))
    names = [offered["function"]["name"] for offered in requests[-1].get("tools", [])]
    calls = [{"id": name, "type": "function", "function": {"name": name, "arguments": "{}"}} for name in names]
    message = {"role": "assistant", "content": "Done.", "tool_calls": calls}
    return httpx.Response(200, json={"id": f"answer_{len(requests)}", "choices": [{"index": 0, "message": message}]})


def handoff_to(name):
    @tool(f"transfer_to_{name}", description=name)
    def transfer(runtime: ToolRuntime):
        reply = {"role": "tool", "content": "Transferred.", "tool_call_id": runtime.tool_call_id}
        return Command(goto=name, update={"messages": [*runtime.state["messages"], reply]}, graph=Command.PARENT)

    return transfer


model = ChatOpenAI(model="scripted", api_key="none", http_client=httpx.Client(transport=httpx.MockTransport(answer)))
graph = StateGraph(MessagesState)
for name, others in {"triage": ["billing", "refunds"], "billing": [], "refunds": []}.items():
    graph.add_node(name, create_agent(model, [handoff_to(other) for other in others], system_prompt=name))
graph.set_entry_point("triage").compile().invoke({"messages": [("user", "Hi")]})

messages = requests[1]["messages"]
calls = {call["id"] for message in messages for call in message.get("tool_calls", [])}
unanswered = calls - {message.get("tool_call_id") for message in messages}
print(f"The next agent's request holds {len(calls)} calls, and {len(unanswered)} has no result.")
print("reproduced" if unanswered else "not reproduced")
