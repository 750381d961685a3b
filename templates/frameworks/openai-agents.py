"""Runs routecheck's fleets on the OpenAI Agents SDK. Change it to match how you build and run your agents."""

import json
import sys

from agents import Agent, OpenAIProvider, RunConfig, Runner, handoff, set_tracing_disabled

set_tracing_disabled(True)


def run(agents, start, max_turns, input, url, key, **_):
    built = {a["id"]: Agent(a["id"], instructions=a["prompt"], handoff_description=a["description"]) for a in agents}
    routable = {a["id"]: a["routable"] for a in agents}
    for a in agents:
        built[a["id"]].handoffs = [handoff(built[to], is_enabled=routable[to]) for to in a["handoffs"]]
    config = RunConfig(model="stand-in", model_provider=OpenAIProvider(base_url=url, api_key=key))
    Runner.run_sync(built[start], input, max_turns=max_turns, run_config=config)


for request in map(json.loads, sys.stdin.buffer):
    try:
        run(**request["scenario"], **request["model"])
        answer = {"outcome": "done"}
    except Exception as error:
        answer = {"outcome": "threw", "kind": type(error).__name__, "message": str(error)}
    print(json.dumps({"id": request["id"], **answer}), flush=True)
