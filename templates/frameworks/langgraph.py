"""Runs routecheck's fleets on LangGraph. Change it to match how you build and run your agents."""

import json
import os
import re
import sys

os.environ.update({f"{a}_{b}": "false" for a in ("LANGSMITH", "LANGCHAIN") for b in ("TRACING", "TRACING_V2")})

from langchain.agents import create_agent
from langchain.tools import ToolRuntime, tool
from langchain_openai import ChatOpenAI
from langgraph.graph import MessagesState, StateGraph
from langgraph.types import Command


def handoff_to(agent):
    if not re.fullmatch(r"[a-zA-Z0-9_-]{1,52}", agent["id"]):
        raise ValueError("An agent's name must fit in a tool's name.")

    @tool(f"transfer_to_{agent['id']}", description=agent["description"])
    def transfer(runtime: ToolRuntime):
        reply = {"role": "tool", "content": "Transferred.", "tool_call_id": runtime.tool_call_id}
        return Command(goto=agent["id"], update={"messages": [*runtime.state["messages"], reply]}, graph=Command.PARENT)

    return transfer


def run(agents, start, max_turns, input, url, key, **_):
    model = ChatOpenAI(model="stand-in", base_url=url, api_key=key)
    tools = {a["id"]: handoff_to(a) for a in agents}
    graph = StateGraph(MessagesState)
    for a in agents:
        graph.add_node(a["id"], create_agent(model, [tools[to] for to in a["handoffs"]], system_prompt=a["prompt"]))
    graph.set_entry_point(start).compile().invoke({"messages": [("user", input)]}, {"recursion_limit": max_turns})


for request in map(json.loads, sys.stdin.buffer):
    try:
        run(**request["scenario"], **request["model"])
        answer = {"outcome": "done"}
    except Exception as error:
        answer = {"outcome": "threw", "kind": type(error).__name__, "message": str(error)}
    print(json.dumps({"id": request["id"], **answer}), flush=True)
