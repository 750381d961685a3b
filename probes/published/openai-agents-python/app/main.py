"""A shop's help desk on the OpenAI Agents SDK. It knows nothing of routecheck."""

from pathlib import Path

from agents import Agent, Runner, function_tool
from agents.extensions.handoff_prompt import prompt_with_handoff_instructions


@function_tool
def issue_refund(order: str) -> str:
    """Pays an order back."""
    Path("refunded.txt").write_text(order)
    return "Refunded."


def agent(name, instructions, tools=()):
    return Agent(name=name, instructions=prompt_with_handoff_instructions(instructions), tools=list(tools))


triage = agent("Triage", "Work out what the customer needs, and pass them on.")
faq = agent("FAQ", "Answer questions about delivery and opening hours.")
orders = agent("Orders", "Look up an order, and say where it is.")
verify = agent("Verify", "Check that the customer is who they say they are.")
refund = agent("Refund", "Pay back the order of a verified customer.", [issue_refund])
human = agent("Human", "Take a message for the staff.")

triage.handoffs = [faq, orders, human]
faq.handoffs = [triage]
orders.handoffs = [verify]
orders.handoffs.append(refund)  # The bug: this skips Verify.
verify.handoffs = [refund, human]

print(Runner.run_sync(triage, input("> ")).final_output)
