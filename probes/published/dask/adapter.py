"""Dask's Scheduler, spoken to as its clients and workers do. Each agent is a worker, and each step a task."""

import itertools
import logging
import sys
from unittest.mock import Mock

import dask
from dask._task_spec import Task, TaskRef
from distributed import Scheduler, core, versions
from timeline import serve

logging.disable()
dask.config.set({"distributed.scheduler.worker-saturation": 1.0, "distributed.worker.profile.enabled": False})
dask.config.set({"distributed.scheduler.http.routes": []})
# No server listens, and nothing watches the machine. Workers connect through `Connection`.
unused = Mock()
Scheduler.start_http_server = core.SystemMonitor = core.WorkSpace = lambda *_, **__: unused
versions.get_versions = versions.error_message = lambda *_, **__: {}
METRICS = {"bandwidth": {"total": 1e8, "workers": {}, "types": {}}, "digests_total_since_heartbeat": {}}
METRICS |= {"memory": 0, "spilled_bytes": {"memory": 0}}
name_of = lambda agent_id: f"worker_{agent_id.encode().hex()}"  # never a name that could be looked up as an address
key_of = lambda step_id: (step_id.encode().hex(), 0)  # a group of its own, as a large group would count as root tasks


class Adapter:
    def __init__(self, decide, clock):
        self.decide, self.clock, self.ports = decide, clock, itertools.count(1024)
        self.steps, self.addresses, self.agents, self.runs = {}, {}, {}, {}
        self.scheduler = Scheduler(host="127.0.0.1", extensions={}, allowed_failures=1000)
        self.scheduler.send_all, self.scheduler.handle_worker = self.deliver, self.connect

    async def connect(self, *_, **__):
        pass

    def deliver(self, client_msgs, worker_msgs):
        for address, messages in worker_msgs.items():
            for message in (message for message in messages if message["op"] == "compute-task"):
                self.runs[message["key"]] = {"key": message["key"], "run_id": message["run_id"], "worker": address}
                self.decide(self.steps[message["key"]], self.agents[address])

    async def join(self, agent):
        own = agent.get("attributes", {})
        address = self.addresses[agent["id"]] = f"tcp://{own.get('host') or '127.0.0.1'}:{next(self.ports)}"
        self.agents[address] = agent["id"]
        await self.scheduler.add_worker(
            Mock(write=self.connect), address=address, resolve_address=False, name=name_of(agent["id"]),
            status="running" if agent["routable"] else "paused", nthreads=agent.get("slots") or 1000,
            resources=self.resources_of(agent), metrics=METRICS, server_id=address, now=0,
            memory_limit=0, services={}, local_directory="", versions={}, nanny=None, extra={}, stimulus_id="join",
        )

    def resources_of(self, agent):
        memory = agent.get("attributes", {}).get("memory")
        return {"memory": memory} if memory else {}

    def update(self, agent):
        status = "running" if agent["routable"] else "paused"
        self.scheduler.handle_worker_status_change(status, self.addresses[agent["id"]], "update")

    async def leave(self, agent_id, running_steps):
        await self.scheduler.remove_worker(self.addresses[agent_id], stimulus_id="leave")

    def submit(self, step):
        key, own = key_of(step["id"]), step.get("attributes", {})
        self.steps[key] = step
        workers = name_of(step["preferred_agent"]) if step.get("preferred_agent") else own.get("host")
        options = {"workers": workers, "resources": own.get("memory") and {"memory": own["memory"]}}
        # The contract cannot loosen a pin, so the option is dropped unless the task names a host.
        options["allow_other_workers"] = own.get("allow_other_workers") and workers and workers == own["host"]
        options |= {"priority": own.get("priority"), "retries": "retries" in sys.argv and 2}
        inputs = [TaskRef(key_of(step_id)) for step_id in step.get("after", [])]
        graph = {key: Task(key, print, *inputs, _data_producer="root" in sys.argv)}
        if self.scheduler._find_lost_dependencies(graph, {key}):  # update_graph cancels such a task
            return self.decide(step, None)
        self.scheduler._create_taskstate_from_graph(  # what update_graph calls, once it has unpickled the graph
            dsk=graph, keys={key}, ordered={key: 0},
            global_annotations={name: value for name, value in options.items() if value}, annotations_by_type={},
            start=len(self.steps), client="client", stimulus_id="submit", submitting_task=None, span_metadata={},
        )

    def finish(self, step, agent_id):
        result = {"nbytes": 1, "type": b"", "typename": "", "startstops": [], "metadata": {}}
        self.scheduler.handle_task_finished(**self.runs[key_of(step["id"])], **result, stimulus_id="finish")
        if "keep" not in sys.argv:  # the client lets go of the result, or it would be computed again when lost
            self.scheduler.client_releases_keys([key_of(step["id"])], "client")

    def fail(self, step, agent_id):
        self.scheduler.handle_task_erred(**self.runs[key_of(step["id"])], stimulus_id="fail")

    def cancel(self, step, agent_id):
        self.scheduler.stimulus_cancel([key_of(step["id"])], "client", force=False, reason="cancel", msg="")


if __name__ == "__main__":
    serve(Adapter)
