"""A router for routecheck, as a process. Replace the body of `route` with a call to your own router."""

import json
import sys
import traceback


def route(agents, step):
    required = set(step["required_capabilities"])
    eligible = [agent["id"] for agent in agents if agent["routable"] and required <= set(agent["capabilities"])]
    # Only "agent" is required, and None refuses the step. Each other field lets more be judged.
    return {"agent": eligible[0] if eligible else None, "eligible": eligible}


def answer(request):
    scenario = request["scenario"]
    try:
        return {"id": request["id"], "decisions": [route(scenario["agents"], step) for step in scenario["steps"]]}
    except Exception as error:
        traceback.print_exc()
        return {"id": request["id"], "error": repr(error)}


if __name__ == "__main__":
    for line in sys.stdin.buffer:
        print(json.dumps(answer(json.loads(line))), flush=True)
