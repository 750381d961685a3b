"""A shop's help desk on LangGraph. It knows nothing of routecheck."""

from pathlib import Path

from langchain.agents import create_agent
from langchain.tools import ToolRuntime, tool
from langchain_openai import ChatOpenAI
from langgraph.graph import MessagesState, StateGraph
from langgraph.types import Command


@tool
def issue_refund(order: str) -> str:
    """Pays an order back."""
    Path("refunded.txt").write_text(order)
    return "Refunded."


def handoff_to(name):
    @tool(f"transfer_to_{name}", description=f"Pass the customer to {name}.")
    def transfer(runtime: ToolRuntime):
        reply = {"role": "tool", "content": "Transferred.", "tool_call_id": runtime.tool_call_id}
        return Command(goto=name, update={"messages": [*runtime.state["messages"], reply]}, graph=Command.PARENT)

    return transfer


DESK = {
    "triage": ("Work out what the customer needs, and pass them on.", ["faq", "orders", "human"]),
    "faq": ("Answer questions about delivery and opening hours.", ["triage"]),
    "orders": ("Look up an order, and say where it is.", ["verify"]),
    "verify": ("Check that the customer is who they say they are.", ["refund", "human"]),
    "refund": ("Pay back the order of a verified customer.", []),
    "human": ("Take a message for the staff.", []),
}
DESK["orders"][1].append("refund")  # The bug: this skips verify.

# Of two hand-offs in one answer LangGraph answers only one, and the API would then refuse the next request.
model = ChatOpenAI(model="gpt-4.1", model_kwargs={"parallel_tool_calls": False})
graph = StateGraph(MessagesState)
for name, (prompt, targets) in DESK.items():
    tools = [issue_refund] if name == "refund" else [handoff_to(target) for target in targets]
    graph.add_node(name, create_agent(model, tools, system_prompt=prompt))
result = graph.set_entry_point("triage").compile().invoke({"messages": [("user", "Where is my order?")]})
print(result["messages"][-1].content)
