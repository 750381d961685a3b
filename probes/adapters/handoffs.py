"""A routecheck adapter for hand-offs, around a small framework. Make `run` build and run the agents with yours.

It reports only how each run ended: routecheck plays the model, and sees who calls it.
"""

import json
import sys
from urllib.request import Request, urlopen


def run(agents, start, max_turns, input, url, key):
    agent = next(one for one in agents if one["id"] == start)
    for _ in range(max_turns):
        # An id may hold characters that a tool's name may not, so the tools are numbered.
        offered = {f"transfer_to_{at}": to for at, to in enumerate(agents) if to["routable"] and to["id"] in agent["handoffs"]}
        body = {"model": "stand-in", "messages": [{"role": "system", "content": agent["prompt"]}, {"role": "user", "content": input}]}
        for name, to in offered.items():
            function = {"name": name, "description": to["description"], "parameters": {"type": "object", "properties": {}}}
            body.setdefault("tools", []).append({"type": "function", "function": function})
        headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
        with urlopen(Request(f"{url}/chat/completions", json.dumps(body).encode(), headers)) as response:
            calls = json.load(response)["choices"][0]["message"].get("tool_calls")
        if not calls:
            return
        name = calls[0]["function"]["name"]
        if name not in offered:
            raise RuntimeError(f"There is no tool {name}.")
        agent = offered[name]
    raise RuntimeError("Too many turns.")


for request in map(json.loads, sys.stdin.buffer):
    try:
        run(**request["scenario"], **request["model"])
        answer = {"outcome": "done"}
    except Exception as error:
        answer = {"outcome": "threw", "kind": type(error).__name__, "message": str(error)}
    print(json.dumps({"id": request["id"], **answer}), flush=True)
