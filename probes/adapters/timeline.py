"""A living router for routecheck, as a process. Make each method of Adapter call your own router."""

import asyncio
import json
import math
import selectors
import sys
import time
import traceback

# ---- Your part. As it stands, it is a small pool that passes. ----

TTL_SECONDS = 30


class Adapter:
    """Made afresh for each scenario. Any method may be async, and `submit` need not end before its step does.

    time.time, time.monotonic and their _ns forms are virtual, but datetime.now is not. `clock` is the running asyncio
    loop, so clock.call_later sets a timer.
    """

    def __init__(self, decide, clock):
        # Call decide(step, agent_id) whenever your router gives out a step, or with None when it refuses one for good.
        self.decide = decide
        self.agents, self.load, self.heard, self.queue = {}, {}, {}, []
        self.finished = set()

    def join(self, agent):
        self.load[agent["id"]] = 0
        self.update(agent)

    def update(self, agent):
        """A member registers again. Its tags, slots and attributes may all have changed, and it keeps what it runs."""
        self.agents[agent["id"]] = agent
        self.heartbeat(agent["id"])

    def heartbeat(self, agent_id):
        self.heard[agent_id] = time.monotonic()
        self.dispatch()

    def leave(self, agent_id, running_steps):
        del self.agents[agent_id]
        self.queue[:0] = running_steps
        self.dispatch()

    def submit(self, step):
        self.queue.append(step)
        self.dispatch()

    def finish(self, step, agent_id):
        """The result of the step's latest decision. It comes even if your router has since taken the step back."""
        self.finished.add(step["id"])
        self.release(agent_id)

    def fail(self, step, agent_id, final=False):
        """`final` is true for a failure that no retry can cure."""
        self.release(agent_id)

    def cancel(self, step, agent_id):
        """agent_id is None for a step that waits, or that you may have dropped when it failed or lost its agent."""
        if agent_id is not None:
            self.release(agent_id)
        elif step in self.queue:
            self.queue.remove(step)

    def restart(self):
        """Stop your router and its timers, and start a new one on what it stored. This one stores all but heartbeats."""
        self.heard = dict.fromkeys(self.agents, time.monotonic())
        self.dispatch()

    def release(self, agent_id):
        self.load[agent_id] -= 1
        self.dispatch()

    def dispatch(self):
        for step in [step for step in self.queue if self.finished.issuperset(step.get("after", []))]:
            for agent_id, agent in self.agents.items():
                covers = agent["routable"] and set(step["required_capabilities"]) <= set(agent["capabilities"])
                free = agent.get("slots") is None or self.load[agent_id] < agent["slots"]
                if covers and free and time.monotonic() - self.heard[agent_id] < TTL_SECONDS:
                    self.queue.remove(step)
                    self.load[agent_id] += 1
                    self.decide(step, agent_id)
                    break


# ---- The clock and the event loop. They are the same for every router. ----


class Clock(asyncio.SelectorEventLoop):
    """An asyncio loop that never sleeps: with nothing left to do, it jumps to its next timer or stops."""

    def __init__(self):
        self.ms, self.until, self.calls, self.errors = 0, 0, [], []
        self.began, self.jumps = 0, 0
        selector = selectors.SelectSelector()
        selector.select = self.jump
        super().__init__(selector)
        self.set_exception_handler(lambda _, context: self.errors.append(context.get("exception")))

    def time(self):
        return self.ms / 1000

    def call_at(self, when, *arguments, **options):
        # A task that wakes ten times a second would make a day's wait look like a hang. So in the middle of a wait of
        # more than ten minutes, short timers fire late, as they would on a busy machine.
        length = self.until - self.began
        if length > 600_000 and self.jumps >= 1000 and self.ms - self.began >= 120_000 and when > self.time():
            when = max(when, min(self.ms + length // 250, self.until - 10_000) / 1000)
        return super().call_at(when, *arguments, **options)

    def jump(self, seconds):
        self.jumps += 1
        due = math.inf if seconds is None else self.ms + math.ceil(seconds * 1000 - 1e-7)
        self.ms = min(due, self.until)
        if due > self.until:
            self.stop()
        return []

    def start(self, function, *arguments, **options):
        async def call():
            try:
                result = function(*arguments, **options)
                return await result if asyncio.iscoroutine(result) else result
            except Exception as error:
                self.errors.append(error)

        self.calls.append(self.create_task(call()))
        return self.calls[-1]

    def advance(self, ms=0):
        self.began, self.until, self.jumps = self.ms, self.ms + ms, 0
        self.run_forever()
        for error in filter(None, self.errors):
            raise error

    def finish(self):
        for task in asyncio.all_tasks(self):
            task.cancel()
        self.run_forever()
        self.close()


def play(scenario, make_adapter, clock):
    steps = {step["id"]: step for step in scenario["steps"]}
    events = scenario.get("events", [{"type": "submit", "step": step_id} for step_id in steps])
    decisions, running, waiting, index = [], {}, set(), 0

    def decide(step, agent_id):
        decisions.append({"step": step["id"], "event": index, "agent": agent_id})
        waiting.discard(step["id"])
        running.pop(step["id"], None)
        if agent_id is not None:
            running[step["id"]] = agent_id

    time.time = time.monotonic = lambda: 1_000_000 + clock.time()
    time.time_ns = time.monotonic_ns = lambda: (1_000_000_000 + round(clock.ms)) * 1_000_000
    made = clock.start(make_adapter, decide, clock)
    clock.advance()
    adapter = made.result()
    for agent in scenario["agents"]:
        clock.start(adapter.join, agent)
        clock.advance()
    for index, event in enumerate(events):
        kind, step_id = event["type"], event.get("step")
        if kind in ("submit", "burst"):
            for step_id in event.get("steps", [step_id]):
                waiting.add(step_id)
                clock.start(adapter.submit, steps[step_id])
        elif kind in ("join", "update", "heartbeat"):
            clock.start(getattr(adapter, kind), event["agent"])
        elif kind == "leave":
            lost = [step_id for step_id, agent_id in running.items() if agent_id == event["agent"]]
            for step_id in lost:
                del running[step_id]
            waiting.update(lost)
            clock.start(adapter.leave, event["agent"], [steps[step_id] for step_id in lost])
        elif kind == "restart":
            clock.start(adapter.restart)
        elif kind not in ("finish", "fail", "cancel", "wait"):
            raise ValueError(f"This adapter cannot play the event {kind}.")
        elif step_id in running or (kind == "cancel" and step_id in waiting):
            # A failed step may be tried again, so it can still be cancelled.
            (waiting.add if kind == "fail" else waiting.discard)(step_id)
            final = {"final": True} if event.get("final") else {}
            clock.start(getattr(adapter, kind), steps[step_id], running.pop(step_id, None), **final)
        clock.advance(event.get("ms", 0))
    if "events" in scenario:
        return decisions
    chosen = {decision["step"]: decision["agent"] for decision in decisions}
    return [{"agent": chosen.get(step_id)} for step_id in steps]


def serve(make_adapter):
    for line in sys.stdin.buffer:
        request, clock = json.loads(line), Clock()
        try:
            answer = {"decisions": play(request["scenario"], make_adapter, clock)}
        except Exception as error:
            traceback.print_exc()
            answer = {"error": repr(error)}
        clock.finish()
        print(json.dumps({"id": request["id"], **answer}), flush=True)


if __name__ == "__main__":
    serve(Adapter)
